package dev.acq.solver.optimize;

import com.google.ortools.sat.CpModelProto;
import com.google.ortools.sat.CpSolverResponse;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.PartialVariableAssignment;
import com.google.ortools.sat.SatParameters;
import com.google.ortools.sat.SolutionCallback;
import com.google.ortools.sat.SolveWrapper;
import dev.acq.core.Assignment;
import dev.acq.core.term.Term;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;

/** Runs CP-SAT on a task. */
final class CpSatSearch {
  private static final int POLL_MILLISECONDS = 50;

  private CpSatSearch() {}

  static Result run(Task task, Monitor monitor) {
    Optional<Narrowing> narrowed = Narrowing.of(task.vocabulary(), task.conditions());
    if (narrowed.isEmpty()) {
      return new Result.Infeasible();
    }
    CpProgram program = new CpProgram();
    Unknowns unknowns = new Unknowns(program, narrowed.get().domains());
    CpTranslation translation = new CpTranslation(program, unknowns);
    Requirements requirements = new Requirements(program, unknowns, translation);
    for (Term condition : narrowed.get().conditions()) {
      if (monitor.isOver(false)) {
        return new Result.Stopped();
      }
      requirements.add(condition);
    }
    requirements.finish();
    task.goal().ifPresent(goal -> program.minimize(translation.number(goal)));
    unknowns.hint(task.hint());
    CpSolverResponse response = search(program.build(), task.seed(), monitor);
    return switch (response.getStatus()) {
      case OPTIMAL, FEASIBLE -> {
        Assignment solution = unknowns.read(response.getSolutionList(), task.hint());
        yield new Result.Solved(
            solution,
            Math.round(response.getObjectiveValue()),
            Math.round(response.getBestObjectiveBound()));
      }
      case INFEASIBLE -> new Result.Infeasible();
      case UNKNOWN -> new Result.Stopped();
      default -> throw new IllegalStateException("CP-SAT refuses: " + response.getSolutionInfo());
    };
  }

  /** Each attempt starts from the best solution of those before. */
  private static CpSolverResponse search(CpModelProto original, long seed, Monitor monitor) {
    CpModelProto model = original;
    CpSolverResponse best = CpSolverResponse.getDefaultInstance();
    for (SatParameters parameters : Attempts.of(model, seed)) {
      boolean hasSolution = best.getStatus() == CpSolverStatus.FEASIBLE;
      if (monitor.isOver(hasSolution)) {
        break;
      }
      CpSolverResponse response = attempt(model, parameters, hasSolution, monitor);
      if (response.getStatus() == CpSolverStatus.FEASIBLE) {
        best =
            hasSolution && best.getObjectiveValue() < response.getObjectiveValue()
                ? best
                : response;
        PartialVariableAssignment.Builder hint =
            PartialVariableAssignment.newBuilder().addAllValues(best.getSolutionList());
        IntStream.range(0, best.getSolutionCount()).forEach(hint::addVars);
        model = model.toBuilder().setSolutionHint(hint).build();
      } else if (response.getStatus() != CpSolverStatus.UNKNOWN) {
        return response;
      }
    }
    return best;
  }

  private static CpSolverResponse attempt(
      CpModelProto model, SatParameters parameters, boolean hadSolution, Monitor monitor) {
    AtomicBoolean hasSolution = new AtomicBoolean(hadSolution);
    SolutionCallback callback =
        new SolutionCallback() {
          @Override
          public void onSolutionCallback() {
            hasSolution.set(true);
            if (model.hasObjective()) {
              monitor.improved(Math.round(objectiveValue()), Math.round(bestObjectiveBound()));
            }
          }
        };
    SolveWrapper solver = new SolveWrapper();
    solver.setParameters(parameters);
    solver.addSolutionCallback(callback);
    Timer watch = new Timer("solver watch", true);
    watch.schedule(
        new TimerTask() {
          @Override
          public void run() {
            if (monitor.isOver(hasSolution.get())) {
              solver.stopSearch();
            }
          }
        },
        POLL_MILLISECONDS,
        POLL_MILLISECONDS);
    try {
      return solver.solve(model);
    } finally {
      watch.cancel();
      solver.clearSolutionCallback(callback);
      // Frees it: the native side holds it against the garbage collector.
      callback.delete();
    }
  }
}
