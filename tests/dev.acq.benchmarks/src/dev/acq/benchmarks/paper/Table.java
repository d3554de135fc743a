package dev.acq.benchmarks.paper;

import dev.acq.core.problem.Inference;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** Writes the results as Markdown tables. */
final class Table {
  private final StringBuilder text = new StringBuilder();

  private Table() {}

  static String of(List<Series> all) {
    Table table = new Table();
    table.header(
        "Target",
        "Examples",
        "Level",
        "Open",
        "Not implied",
        "Undecided",
        "2 to the open",
        "Count",
        "Exact",
        "ms");
    for (Series series : all) {
      for (int row = 0; row < series.pattern().rows().size(); row++) {
        table.sizes(series, row);
      }
    }
    table.text.append('\n');
    table.header("Target", "clauses", "rules", "backbone", "entailment", "Only != left");
    all.forEach(table::convergence);
    return table.text.toString();
  }

  /** Counts are averaged as logarithms, like 2 to the mean of the open candidates. */
  private void sizes(Series series, int row) {
    for (Inference level : Inference.values()) {
      List<Run.Snapshot> runs = series.at(level).stream().map(run -> run.rows().get(row)).toList();
      boolean first = level == Inference.CLAUSES;
      double open = mean(runs, Run.Snapshot::open);
      double digits = mean(runs, run -> Math.log10(run.count().models().doubleValue()));
      long exact = runs.stream().filter(run -> run.count().exact()).count();
      row(
          first ? series.pattern().title() : "",
          first ? series.pattern().rows().get(row).toString() : "",
          level.word(),
          format("%.1f", open),
          format("%.1f", mean(runs, Run.Snapshot::unimplied)),
          format("%.2f", mean(runs, Run.Snapshot::undecided)),
          power(open * Math.log10(2)),
          (exact < runs.size() ? "≤ " : "") + power(digits),
          Long.toString(exact),
          format("%.2f", mean(runs, Run.Snapshot::millis)));
    }
  }

  /** The runs that converged, and the examples that those needed on average. */
  private void convergence(Series series) {
    List<String> cells = new ArrayList<>(List.of(series.pattern().title()));
    for (Inference level : Inference.values()) {
      List<Run.Result> converged = series.at(level).stream().filter(Run.Result::converged).toList();
      cells.add(
          converged.isEmpty()
              ? "none"
              : converged.size() + format(" after %.0f", mean(converged, Run.Result::convergence)));
    }
    long waited =
        series.at(Inference.BACKBONE).stream().filter(Run.Result::waitedForUnequal).count();
    cells.add(Long.toString(waited));
    row(cells.toArray(String[]::new));
  }

  private static <T> double mean(List<T> runs, ToDoubleFunction<T> figure) {
    return runs.stream().mapToDouble(figure).average().orElseThrow();
  }

  private static String power(double digits) {
    double value = Math.pow(10, digits);
    return digits < 3
        ? format(digits < 1 ? "%.1f" : "%.0f", value)
        : format("%.1e", value).replaceFirst("e\\+0?", "e");
  }

  private static String format(String pattern, double value) {
    return String.format(Locale.ROOT, pattern, value);
  }

  private void header(String... titles) {
    row(titles);
    text.append("| --- ".repeat(titles.length)).append("|\n");
  }

  private void row(String... cells) {
    text.append("| ").append(String.join(" | ", cells)).append(" |\n");
  }
}
