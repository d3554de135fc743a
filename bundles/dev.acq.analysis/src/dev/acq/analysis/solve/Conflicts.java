package dev.acq.analysis.solve;

import dev.acq.core.Budget;
import dev.acq.core.term.Terms;
import dev.acq.grounder.instances.Draft;
import dev.acq.solver.Sufficiency;
import dev.acq.solver.optimize.Optimizer;
import dev.acq.solver.optimize.Result;
import dev.acq.solver.optimize.Task;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shrinks demands that no plan meets to a minimal set. */
final class Conflicts {
  /** A trial that proves hard gets only this part of the time left. */
  private static final int SHARES = 4;

  private Conflicts() {}

  /** Later demands are the first to be tried without. */
  static Solved.Conflict of(
      Draft draft, List<Demand> demands, Optimizer optimizer, Deadline deadline) {
    deadline.progress().report("There is no plan; finding what conflicts");
    Function<List<Demand>, Sufficiency<Demand>> test =
        some -> {
          Deadline own = deadline.share(SHARES);
          Result result =
              own.isOver()
                  ? new Result.Stopped()
                  : optimizer.solve(
                      Task.of(draft.instance().vocabulary(), Demand.conditions(some)),
                      found -> own.isOver());
          return result instanceof Result.Infeasible
              ? new Sufficiency.Suffices<>(withoutIdleCells(some))
              : result instanceof Result.Solved
                  ? new Sufficiency.FallsShort<>()
                  : new Sufficiency.Undecided<>();
        };
    List<Demand> start =
        atOnePlace(draft, demands)
            .filter(few -> test.apply(few) instanceof Sufficiency.Suffices)
            .orElse(demands);
    Sufficiency.Shrunk<Demand> shrunk =
        Sufficiency.shrink(
            withoutIdleCells(start), test, Budget.unlimited(deadline.cancellation()));
    if (!shrunk.minimal()) {
      // What was too hard to test among many demands may be easy among few.
      shrunk = Sufficiency.shrink(shrunk.items(), test, Budget.unlimited(deadline.cancellation()));
    }
    return new Solved.Conflict(
        draft,
        only(shrunk.items(), Demand.OfRule.class).map(Demand.OfRule::rule).toList(),
        only(shrunk.items(), Demand.OfCell.class)
            .map(each -> DraftCell.of(draft, each.variable()))
            .toList(),
        only(shrunk.items(), Demand.OfReserved.class).map(Demand.OfReserved::text).toList(),
        shrunk.minimal());
  }

  /** A rule that the draft breaks as it stands, with the cells of that place. */
  private static Optional<List<Demand>> atOnePlace(Draft draft, List<Demand> demands) {
    return only(demands, Demand.OfRule.class)
        .flatMap(
            rule ->
                rule.rule().rule().breaches(draft.plan()).stream()
                    .limit(1)
                    .map(
                        breach -> {
                          Set<Integer> place =
                              IntStream.of(breach.variables()).boxed().collect(Collectors.toSet());
                          return demands.stream()
                              .filter(
                                  each ->
                                      each.equals(rule)
                                          || (each instanceof Demand.OfCell cell
                                              && place.contains(cell.variable())))
                              .toList();
                        }))
        .findFirst();
  }

  private static List<Demand> withoutIdleCells(List<Demand> demands) {
    BitSet mentioned = new BitSet();
    only(demands, Demand.OfRule.class)
        .forEach(rule -> IntStream.of(Terms.scope(rule.condition())).forEach(mentioned::set));
    return demands.stream()
        .filter(each -> !(each instanceof Demand.OfCell cell) || mentioned.get(cell.variable()))
        .toList();
  }

  private static <T> Stream<T> only(List<Demand> demands, Class<T> kind) {
    return demands.stream().filter(kind::isInstance).map(kind::cast);
  }
}
