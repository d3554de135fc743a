package dev.acq.solver;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Lists the solutions of a solver's requirements, each once. It excludes from the solver what it
 * has listed.
 */
public final class Solutions {
  private static final long STEPS_BEFORE_KNOWN = 20_000;

  private final Solver solver;
  private final Iterator<Assignment> known;
  private final Cancellation cancellation;
  private final Set<Assignment> listed = new HashSet<>();
  private boolean hard;

  /** The known assignments must be solutions. They are listed first once the search proves hard. */
  public Solutions(Solver solver, List<Assignment> known, Cancellation cancellation) {
    this.solver = solver;
    this.known = known.iterator();
    this.cancellation = cancellation;
  }

  /** A further solution, however long that takes; empty when there is none. */
  public Optional<Assignment> next() {
    Optional<Assignment> next = search();
    next.ifPresent(
        solution -> {
          listed.add(solution);
          solver.exclude(solution);
        });
    return next;
  }

  private Optional<Assignment> search() {
    if (!hard) {
      Outcome outcome = solver.solve(Budget.of(STEPS_BEFORE_KNOWN, cancellation));
      hard = outcome instanceof Outcome.Stopped;
      if (!hard) {
        return outcome.found();
      }
    }
    while (known.hasNext()) {
      Assignment solution = known.next();
      if (!listed.contains(solution)) {
        solver.stayNear(solution);
        return Optional.of(solution);
      }
    }
    return solver.solve(Budget.unlimited(cancellation)).found();
  }
}
