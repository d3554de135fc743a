package dev.acq.cli.explain;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.explain.ExplainedNearMiss;
import dev.acq.analysis.explain.Explainer;
import dev.acq.analysis.explain.Explanation;
import dev.acq.analysis.explain.Sentence;
import dev.acq.analysis.rules.BoundLine;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.learner.Learned;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Explains a model as a whole. What to do comes first, and long lists are cut. */
final class Overview {
  private static final Cancellation NEVER = Cancellation.NEVER;
  private static final int NEAR_MISSES_SHOWN = 5;
  private static final int CONFLICTS_SHOWN = 10;
  private static final int EXAMPLES_SHOWN = 20;

  private final Learned learned;
  private final Explainer explainer;
  private final List<BoundLine> bounds;
  private final String file;
  private final PrintWriter out;
  private final boolean all;

  Overview(Analysis analysis, String file, PrintWriter out, boolean all) {
    this.learned = analysis.learned();
    this.explainer = analysis.explainer();
    this.bounds = analysis.rules().bounds();
    this.file = file;
    this.out = out;
    this.all = all;
  }

  void write() {
    print(explainer.summary(NEVER), "", out);
    explainer
        .core(NEVER)
        .or(() -> explainer.learnedNetworkCore(NEVER))
        .ifPresent(core -> section("No solution", List.of(core), 1, each -> each));
    if (explainer.contradiction(NEVER).isPresent()) {
      return;
    }
    explainer.repair(NEVER).ifPresent(repair -> repair(repair.explanation()));
    section(
        "Conflicts",
        learned.space().conflicts(),
        CONFLICTS_SHOWN,
        example -> explainer.conflict(example, NEVER).explanation());
    section(
        "Near misses",
        explainer.nearMisses(NEVER),
        NEAR_MISSES_SHOWN,
        ExplainedNearMiss::explanation);
    if (!bounds.isEmpty()) {
      heading("Bounds");
      List<BoundLine> shown = first(bounds, EXAMPLES_SHOWN);
      shown.forEach(line -> out.println("  " + RuleExplanation.text(line)));
      notShown(bounds.size() - shown.size(), "");
    }
    if (!learned.state().isBroken() || all) {
      examples();
    }
  }

  static void print(Explanation explanation, String indent, PrintWriter out) {
    explanation.text().lines().forEach(line -> out.println(indent + line));
  }

  private void repair(Explanation repair) {
    heading("Repair ('acq repair " + file + "' makes it)");
    List<Sentence> steps = first(repair.reasons(), EXAMPLES_SHOWN);
    print(new Explanation(repair.headline(), steps), "  ", out);
    notShown(repair.reasons().size() - steps.size(), "");
  }

  private void examples() {
    int count = learned.problem().examples().size();
    List<Integer> listed =
        IntStream.range(0, count)
            .filter(each -> all || count <= EXAMPLES_SHOWN || !explainer.addsNothing(each))
            .boxed()
            .toList();
    List<Integer> shown = first(listed, EXAMPLES_SHOWN);
    if (count > 0) {
      heading("Examples");
    }
    shown.forEach(each -> print(explainer.example(each, NEVER), "  ", out));
    int idle = count - listed.size();
    String which =
        idle == count - shown.size()
            ? ", adding nothing"
            : ", " + Numerals.number(idle) + " of them adding nothing";
    notShown(count - shown.size(), idle == 0 ? "" : which);
  }

  private <T> void section(String title, List<T> items, int most, Function<T, Explanation> words) {
    if (!items.isEmpty()) {
      heading(title);
    }
    List<T> shown = first(items, most);
    shown.forEach(item -> print(words.apply(item), "  ", out));
    notShown(items.size() - shown.size(), "");
  }

  private <T> List<T> first(List<T> items, int most) {
    return all ? items : items.subList(0, Math.min(most, items.size()));
  }

  private void notShown(int left, String remark) {
    if (left > 0) {
      out.println(
          "  Not shown: " + Numerals.number(left) + " more" + remark + ". --all lists them.");
    }
  }

  private void heading(String title) {
    out.println();
    out.println(title);
  }
}
