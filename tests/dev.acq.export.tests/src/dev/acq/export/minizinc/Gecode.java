package dev.acq.export.minizinc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Cancellation;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.export.program.Program;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Solves a MiniZinc model with the {@code minizinc} program. */
public final class Gecode {
  private Gecode() {}

  public static boolean isInstalled() {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .anyMatch(folder -> Files.isExecutable(Path.of(folder, "minizinc")));
  }

  /** What it prints for all solutions. */
  public static List<String> run(String text, Path folder)
      throws IOException, InterruptedException {
    Path model = Files.writeString(folder.resolve("model.mzn"), text);
    Path output = folder.resolve("output.txt");
    Path errors = folder.resolve("errors.txt");
    Process process =
        new ProcessBuilder(
                "minizinc",
                "--solver",
                "gecode",
                "--all-solutions",
                "--non-unique",
                model.toString())
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile())
            .start();
    try {
      assertTrue(process.waitFor(5, TimeUnit.MINUTES), "minizinc did not end");
    } finally {
      process.destroyForcibly();
    }
    assertEquals(0, process.exitValue(), Files.readString(errors) + text);
    return Files.readAllLines(output);
  }

  /** All solutions, in the values that Acq uses. */
  public static List<List<Integer>> solve(Program program, Path folder)
      throws IOException, InterruptedException {
    MiniZincNames names = new MiniZincNames(program);
    Vocabulary vocabulary = program.vocabulary();
    String shown =
        IntStream.range(0, vocabulary.size())
            .mapToObj(each -> "show(" + names.variable(each) + ")")
            .collect(Collectors.joining(", "));
    String text =
        MiniZincWriter.write(program, Cancellation.NEVER)
            + "output [join(\" \", ["
            + shown
            + "])];\n";

    Map<String, Integer> values = new HashMap<>(Map.of("false", 0, "true", 1));
    names.symbols().forEach(symbol -> values.put(names.value(Sort.SYMBOL, symbol), symbol));
    return run(text, folder).stream()
        .filter(line -> !line.startsWith("-----") && !line.startsWith("====="))
        .map(
            line ->
                Arrays.stream(line.split(" "))
                    .map(word -> values.computeIfAbsent(word, Integer::valueOf))
                    .toList())
        .toList();
  }
}
