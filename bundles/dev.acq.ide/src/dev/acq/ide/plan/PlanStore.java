package dev.acq.ide.plan;

import dev.acq.analysis.solve.SolveRequest;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.grounder.instances.Draft;
import dev.acq.ide.text.Outcome;
import java.nio.file.Path;

/** Where a plan is written, and how to change its values there. */
interface PlanStore {
  Path file();

  /** The file's text from which the plan was read. */
  String text();

  /** The plan as the solver must see it. */
  Draft toSolve(SolveRequest request, Cancellation cancellation);

  /** The edits to {@link #text} that give a draft these values. */
  Outcome write(Draft draft, Assignment values);
}
