package dev.acq.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.analysis.Analyzer;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the manual true: its models pass, its links lead somewhere, and it names every option. */
class ManualTest {
  private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      return Stream.concat(
              Stream.of(ROOT.resolve("README.md")),
              docs.filter(page -> page.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  private static List<String> matches(String pattern, String text) {
    return Pattern.compile(pattern, Pattern.DOTALL)
        .matcher(text)
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyQuotedModelPasses(Path page) throws IOException {
    Path file = ROOT.resolve("language-examples/quoted.acq");
    for (String text : matches("```acq\n(.*?)```", Files.readString(page))) {
      Analyzer analyzer = new Analyzer(file);
      var model =
          Analyzer.learnable(
              analyzer.ground(Sources.DISK.overlaid(Map.of(file, text)), Cancellation.NEVER));
      assertEquals(
          List.of(), analyzer.learn(model, Cancellation.NEVER).errors(Cancellation.NEVER), text);
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsToAFile(Path page) throws IOException {
    for (String link : matches("\\]\\((?!https?:)([^)#\\s]+)[^)\\s]*\\)", Files.readString(page))) {
      assertTrue(Files.exists(page.resolveSibling(link)), link);
    }
  }

  @Test
  void theCommandLinePageHasEveryCommandAndOption() throws IOException {
    List<String> lines = Files.readAllLines(ROOT.resolve("docs/command-line.md"));
    List<String> verbs = matches("\n  ([a-z]+) ", Run.in(ROOT, "--help").out());
    assertFalse(verbs.isEmpty());
    String reading =
        lines.stream().filter(line -> line.startsWith("`READING`")).findFirst().orElseThrow();
    for (String verb : verbs) {
      String row =
          lines.stream()
              .filter(line -> line.startsWith("| `acq " + verb))
              .findFirst()
              .orElseThrow();
      for (String option :
          matches("(--(?!help)[a-z-]+)", Run.in(ROOT, verb, "--help").out().split("\n[A-Z]")[0])) {
        assertTrue(row.replace("READING", reading).contains(option), verb + " " + option);
      }
    }
  }
}
