package dev.acq.ide.plan;

import dev.acq.analysis.solve.SolveRequest;
import dev.acq.core.Cancellation;
import dev.acq.grounder.instances.Draft;
import dev.acq.ide.text.Outcome;
import dev.acq.learner.questions.Question;
import java.nio.file.Path;
import java.util.Map;

/** Where a plan comes from, and how to change its values there. */
sealed interface PlanStore permits PlanStore.Text, PlanStore.Asked, TableStore {
  /** The plan as the solver must see it. */
  Draft toSolve(SolveRequest request, Cancellation cancellation);

  /** A text, which an editor can hold. */
  non-sealed interface Text extends PlanStore {
    Path file();

    /** That from which the plan was read. */
    String text();

    /** The edits to {@link #text} that give some variables these values. */
    Outcome write(Map<Integer, Integer> values);
  }

  /** A question, which is written nowhere until it has a label. */
  record Asked(Question question, Draft draft) implements PlanStore {
    @Override
    public Draft toSolve(SolveRequest request, Cancellation cancellation) {
      return draft;
    }
  }
}
