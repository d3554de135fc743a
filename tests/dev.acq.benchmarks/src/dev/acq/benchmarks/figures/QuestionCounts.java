package dev.acq.benchmarks.figures;

import dev.acq.core.Numerals;
import dev.acq.learner.questions.Request;
import dev.acq.learner.questions.Suggestion;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.StringJoiner;

/** Prints how many questions each target takes, and how long they are waited for. */
final class QuestionCounts {
  private static final int MOST_PARTIAL = 2000;

  /** Complete questions cannot isolate every candidate of a tight network, and then never end. */
  private static final int MOST_COMPLETE = 300;

  private QuestionCounts() {}

  static void print(List<Target> targets, PrintStream out) {
    StringJoiner waits = new StringJoiner("\n");
    waits.add("| Problem | Mean wait, `--partial` | Longest | Mean wait, complete | Longest |");
    waits.add("| --- | ---: | ---: | ---: | ---: |");
    out.println("| Problem | Candidates | Constraints in the target | `--partial` | Complete |");
    out.println("| --- | ---: | ---: | ---: | ---: |");
    for (Target target : targets) {
      Acquisition acquisition = new Acquisition(target);
      Acquisition.Result partial = acquisition.run(Request.PARTIAL, MOST_PARTIAL);
      Optional<Acquisition.Result> complete =
          target.partialOnly()
              ? Optional.empty()
              : Optional.of(acquisition.run(Request.COMPLETE, MOST_COMPLETE));
      out.println(
          String.format(
              "| %s | %s | %s | %s | %s |",
              target.name(),
              Numerals.number(acquisition.candidates()),
              Numerals.number(acquisition.constraints()),
              count(partial),
              complete.map(QuestionCounts::count).orElse("not run")));
      waits.add(
          "| "
              + target.name()
              + times(partial)
              + complete.map(QuestionCounts::times).orElse(" | |")
              + " |");
    }
    out.println();
    out.println(waits);
  }

  private static String count(Acquisition.Result result) {
    String asked = Numerals.number(result.waits().getCount());
    return result
        .ending()
        .map(
            ending ->
                ending == Suggestion.None.CONVERGED
                    ? asked
                    : asked + ", then " + ending.name().toLowerCase(Locale.ROOT))
        .orElse("over " + asked);
  }

  private static String times(Acquisition.Result result) {
    LongSummaryStatistics waits = result.waits();
    return String.format(
        Locale.ROOT, " | %,.0f ms | %,.0f ms", waits.getAverage() / 1e6, waits.getMax() / 1e6);
  }
}
