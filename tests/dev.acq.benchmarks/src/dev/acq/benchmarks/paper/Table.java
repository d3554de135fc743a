package dev.acq.benchmarks.paper;

import dev.acq.core.problem.Inference;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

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
        "2 to the open",
        "Count",
        "Exact",
        "ms");
    for (Series series : all) {
      double stop = series.mean(Inference.BACKBONE, Run.Result::stop);
      table.sizes(series, stop, Run.Result::atStop);
    }
    table.sizes(all.get(all.size() - 1), Run.MAX_EXAMPLES, Run.Result::atLimit);
    table.text.append('\n');
    table.header("Target", "clauses", "rules", "backbone", "entailment");
    all.forEach(table::convergence);
    int undecided =
        all.stream()
            .flatMap(series -> series.at(Inference.ENTAILMENT).stream())
            .mapToInt(result -> result.atStop().undecided())
            .sum();
    return table.text + "\nCandidates that the budget left undecided: " + undecided + "\n";
  }

  private void sizes(Series series, double examples, Function<Run.Result, Run.Snapshot> when) {
    for (Inference level : Inference.values()) {
      boolean first = level == Inference.CLAUSES;
      double open = series.mean(level, result -> when.apply(result).open());
      double digits =
          series.mean(
              level, result -> Math.log10(when.apply(result).count().models().doubleValue()));
      long exact = series.at(level).stream().filter(r -> when.apply(r).count().exact()).count();
      row(
          first ? series.pattern().title() : "",
          first ? format("%.0f", examples) : "",
          level.word(),
          format("%.1f", open),
          format("%.1f", series.mean(level, result -> when.apply(result).unimplied())),
          power(open * Math.log10(2)),
          (exact < series.runs().size() ? "≤ " : "") + power(digits),
          Long.toString(exact),
          format("%.2f", series.mean(level, result -> when.apply(result).millis())));
    }
  }

  /** The runs that converged, and the examples that those needed on average. */
  private void convergence(Series series) {
    text.append("| ").append(series.pattern().title());
    for (Inference level : Inference.values()) {
      List<Run.Result> converged = series.at(level).stream().filter(Run.Result::converged).toList();
      double examples = converged.stream().mapToInt(Run.Result::convergence).average().orElse(0);
      text.append(" | ")
          .append(
              converged.isEmpty() ? "none" : converged.size() + format(" after %.0f", examples));
    }
    text.append(" |\n");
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
