package dev.acq.cli.explain;

import dev.acq.analysis.explain.ExplainedNearMiss;
import dev.acq.analysis.explain.Explainer;
import dev.acq.analysis.explain.Explanation;
import dev.acq.core.Cancellation;
import dev.acq.learner.Learned;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.IntStream;

/** Explains a model as a whole. What to do comes last, where a terminal leaves it in view. */
final class Overview {
  private static final Cancellation NEVER = Cancellation.NEVER;
  private static final int NEAR_MISSES_SHOWN = 5;
  private static final int EXAMPLES_SHOWN = 20;

  private final Learned learned;
  private final Explainer explainer;
  private final PrintWriter out;
  private final boolean all;

  Overview(Learned learned, Explainer explainer, PrintWriter out, boolean all) {
    this.learned = learned;
    this.explainer = explainer;
    this.out = out;
    this.all = all;
  }

  void write() {
    print(explainer.summary(NEVER), "", out);
    if (!learned.state().isBroken() || all) {
      examples();
    }
    section("Conflicts", explainer.conflicts(NEVER).stream().map(c -> c.explanation()).toList());
    nearMisses();
    section(
        "No solution",
        explainer.core(NEVER).or(() -> explainer.learnedNetworkCore(NEVER)).stream().toList());
    section("Repair", explainer.repair(NEVER).stream().map(r -> r.explanation()).toList());
  }

  static void print(Explanation explanation, String indent, PrintWriter out) {
    explanation.text().lines().forEach(line -> out.println(indent + line));
  }

  private void examples() {
    int count = learned.problem().examples().size();
    List<Integer> listed =
        IntStream.range(0, count)
            .filter(each -> all || count <= EXAMPLES_SHOWN || !explainer.addsNothing(each))
            .boxed()
            .toList();
    int shown = all ? count : Math.min(listed.size(), EXAMPLES_SHOWN);
    if (count > 0) {
      heading("Examples");
    }
    listed.subList(0, shown).forEach(each -> print(explainer.example(each, NEVER), "  ", out));
    if (shown < count) {
      int idle = count - listed.size();
      String which =
          idle == count - shown ? ", adding nothing" : ", " + idle + " of them adding nothing";
      out.println(
          "  Not shown: "
              + (count - shown)
              + " more"
              + (idle == 0 ? "" : which)
              + ". --all lists them.");
    }
  }

  private void nearMisses() {
    List<ExplainedNearMiss> misses = explainer.nearMisses(NEVER);
    int shown = all ? misses.size() : Math.min(misses.size(), NEAR_MISSES_SHOWN);
    section("Near misses", misses.subList(0, shown).stream().map(m -> m.explanation()).toList());
    if (shown < misses.size()) {
      out.println("  Not shown: " + (misses.size() - shown) + " more. --all lists them.");
    }
  }

  private void section(String title, List<Explanation> explanations) {
    if (!explanations.isEmpty()) {
      heading(title);
    }
    explanations.forEach(explanation -> print(explanation, "  ", out));
  }

  private void heading(String title) {
    out.println();
    out.println(title);
  }
}
