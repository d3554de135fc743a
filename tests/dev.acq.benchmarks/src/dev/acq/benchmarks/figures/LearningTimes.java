package dev.acq.benchmarks.figures;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.acq.benchmarks.workloads.Workload;
import dev.acq.core.Numerals;
import dev.acq.core.problem.Problem;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Prints the time and memory of {@code acq learn} as a whole process, measured by GNU time. */
final class LearningTimes {
  /** A row of the table. */
  record Case(String name, Supplier<Workload> workload) {}

  static final List<Case> ALL =
      List.of(
          new Case("Three variables", Workload::tiny),
          new Case("9x9 Sudokus", () -> Workload.sudoku(2000)),
          new Case("Colourings of 100 vertices", () -> Workload.colourings(100, 2000)),
          new Case("Colourings of 100 vertices", () -> Workload.colourings(100, 20_000)),
          new Case("Colourings of 316 vertices", () -> Workload.colourings(316, 2000)),
          new Case("9x9 Sudokus, written inline", () -> Workload.inlineSudoku(10_000)),
          new Case("500 variables with a transitivity rule", () -> Workload.chain(500, false)),
          new Case("A chain of 500, with that rule", () -> Workload.chain(500, true)));

  private static final int RUNS = 3;

  private LearningTimes() {}

  /**
   * @param folder where the models and their results are written, and stay
   */
  static void print(List<Case> cases, Path acq, Path folder, PrintStream out)
      throws IOException, InterruptedException {
    out.println("| Model | Candidates | Examples | Fixed | Time | Memory |");
    out.println("| --- | ---: | ---: | ---: | ---: | ---: |");
    for (Case each : cases) {
      Workload workload = each.workload().get();
      Problem problem = workload.ground().problem();
      Path model = workload.writeTo(folder.resolve("model-" + (ALL.indexOf(each) + 1)));
      // This run is not timed, so the launcher may build its archive in it.
      Path result = run(model, acq.toString(), "learn", model.toString(), "--json");
      JsonObject counts =
          JsonParser.parseString(Files.readString(result))
              .getAsJsonObject()
              .getAsJsonObject("counts");
      double[] seconds = new double[RUNS];
      double[] kilobytes = new double[RUNS];
      Path usage = model.resolveSibling("usage.txt");
      for (int i = 0; i < RUNS; i++) {
        run(
            model,
            "time",
            "-f",
            "%e %M",
            "-o",
            usage.toString(),
            acq.toString(),
            "learn",
            model.toString());
        String[] figures = Files.readString(usage).strip().split(" ");
        seconds[i] = Double.parseDouble(figures[0]);
        kilobytes[i] = Double.parseDouble(figures[1]);
      }
      out.println(
          String.format(
              Locale.ROOT,
              "| %s | %s | %s | %s | %.2f s | %,.0f MB |",
              each.name(),
              Numerals.number(problem.candidates().size()),
              Numerals.number(problem.examples().size()),
              Numerals.number(counts.get("fixed").getAsLong()),
              median(seconds),
              median(kilobytes) / 1024));
    }
  }

  /** Returns the file beside the model that has the command's output. */
  private static Path run(Path model, String... command) throws IOException, InterruptedException {
    Path output = model.resolveSibling("output.txt");
    Path errors = model.resolveSibling("errors.txt");
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile())
            .start();
    if (process.waitFor() != 0) {
      throw new IOException(String.join(" ", command) + " failed:\n" + Files.readString(errors));
    }
    return output;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
