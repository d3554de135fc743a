package dev.acq.grounder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.source.Diagnostic;
import dev.acq.language.Codes;
import dev.acq.language.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Grounds models that pass each limit, in a process of its own with a small heap and stack. */
class LimitsTest {
  private static final String X = "var x, y : 1..3  ";

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
  }

  /** Each model, with a part of the message that refuses it. */
  private static List<Map.Entry<String, Supplier<String>>> models() {
    return List.of(
        Map.entry("20 MB", () -> " ".repeat(20_000_001)),
        Map.entry("100 levels", () -> X + "given " + "(".repeat(1_000_000)),
        Map.entry("100 levels", () -> X + "given " + "not ".repeat(100_000) + "x > 1"),
        Map.entry("100 levels", () -> X + "given " + "x > 1 -> ".repeat(100_000) + "x > 1"),
        Map.entry("400 levels", () -> X + "given " + "-".repeat(1_000) + "x > 1"),
        Map.entry("`sum(a, b, ...)`", () -> X + "given x" + " + y".repeat(100_000) + " > 1"),
        Map.entry(
            "400 levels",
            () -> lines(20_000, i -> "const c" + i + " = c" + (i + 1)) + " const c20000 = 1"),
        Map.entry(
            "400 levels",
            () -> lines(20_000, i -> "domain D" + i + " = D" + (i + 1)) + " domain D20000 = 1..2"),
        Map.entry(
            "400 levels",
            () ->
                X
                    + lines(5_000, i -> "relation r" + i + "(a) = r" + (i + 1) + "(a)")
                    + " relation r5000(a) = a > 1  given r0(x)"),
        Map.entry(
            "400 levels",
            () -> X + "given x > 1 for " + lines(5_000, i -> "i" + i + " in 1..1,") + " j in 1..1"),
        Map.entry(
            "terms",
            () ->
                X
                    + "relation twice(a) = max(a, a)  given "
                    + "twice(".repeat(60)
                    + "x"
                    + ")".repeat(60)
                    + " > 1"),
        Map.entry("terms", () -> X + "given sum(x for i in 1..10000000) > 1"),
        Map.entry("terms", () -> "const many = [i for i in 1..10000000]"),
        Map.entry("terms", () -> "var x[1..5000] : 1..9  given alldifferent(x)"),
        Map.entry("variables", () -> "var x[1..1000000, 1..1000000, 1..1000000] : bool"),
        Map.entry("dimensions", () -> "var x[" + "1..1, ".repeat(5_000) + "] : bool"),
        Map.entry("values", () -> "var x : -1000000000..1000000000"),
        Map.entry(
            "candidates",
            () -> "var x[1..1000] : 1..9  library { relations ==, !=, <, <=, >, >= }"),
        Map.entry(
            "candidates",
            () -> X + "library { candidate x + i > j for i in 1..10000, j in 1..10000 }"),
        Map.entry("givens", () -> X + "given x + i > j for i in 1..10000, j in 1..10000"),
        Map.entry("parts", () -> "var g[1..100, 1..100] : 1..9  library { patterns < }"),
        Map.entry("generator steps", () -> X + "given x > i for i in 1..1000000000 where i < 0"),
        Map.entry(
            "generator steps",
            () -> X + "given x > i for i in 1..10000, j in 1..10000, k in 1..10000 where k < 0"),
        Map.entry(
            "generator steps",
            () ->
                lines(200, i -> "var v" + i + " : {s" + i + "}")
                    + " rule r(a, b, c, d): a == b -> c == d"),
        Map.entry(
            "operations", () -> "var x, y : 1..300  given any(x + y == i for i in 1..100000)"),
        Map.entry(
            "premises", () -> X + "rule r(a, b): " + "a < b and ".repeat(100) + "a < b -> a != b"),
        Map.entry(
            "examples times variables",
            () -> "var x[1..100000] : bool  " + "positive {} ".repeat(10_000)));
  }

  /** Prints one line for each model. */
  public static void main(String[] arguments) {
    for (var model : models()) {
      List<Diagnostic> diagnostics = Texts.ground(model.getValue().get()).diagnostics();
      System.out.println(
          diagnostics.stream().map(each -> each.code() + " " + each.message()).toList());
    }
  }

  @Test
  void refusesBeforeMemoryOrStackRunOut(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path output = folder.resolve("output.txt");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(
                java,
                "-Xmx160m",
                "-Xss1m",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                LimitsTest.class.getName())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertTrue(process.waitFor(5, TimeUnit.MINUTES));
    } finally {
      process.destroyForcibly();
    }
    List<String> lines =
        Files.readAllLines(output).stream().filter(line -> line.startsWith("[")).toList();

    assertEquals(0, process.exitValue(), Files.readString(output));
    assertEquals(models().size(), lines.size());
    for (int i = 0; i < lines.size(); i++) {
      assertTrue(
          lines.get(i).startsWith("[" + Codes.LIMIT)
              && lines.get(i).contains(models().get(i).getKey()),
          i + ": " + lines.get(i));
    }
  }

  @Test
  void whatIsWithinTheLimitsIsAccepted() {
    String nested = "(".repeat(Limits.NESTING) + "x > 1" + ")".repeat(Limits.NESTING);
    String chains =
        "given x" + " + y".repeat(300) + " > 1  given x > 1" + " or y > 1".repeat(5_000);
    String examples = lines(10_000, i -> "positive e" + i + " { x = " + (1 + i % 3) + " }");
    GroundModel model = Texts.model(X + "given " + nested + chains + examples);

    assertEquals(3, model.problem().givens().size());
    assertEquals(10_000, model.problem().examples().size());
  }
}
