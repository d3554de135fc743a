package dev.acq.solver;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Completes partial assignments under some constraints, or tells which of them stand in the way.
 * For one thread.
 */
public final class Completions {
  /** Each search leaves literals behind in the solver, which slow the next ones. */
  private static final int SEARCHES_PER_SOLVER = 500;

  /** Of more parts than these, the solver gets only those that turn out to matter. */
  private static final int EAGER_PARTS = 50_000;

  /**
   * One test of a conflict gets one in so many of the steps, so that a hard one leaves some for the
   * rest.
   */
  private static final int SHARES = 8;

  private final Vocabulary vocabulary;
  private final List<Constraint> constraints;
  private final List<Part> parts;
  private final BitSet constrained = new BitSet();
  private Assignment last;
  private @Nullable LazySolver solver;
  private int searches;

  public Completions(Vocabulary vocabulary, List<Constraint> constraints) {
    this.vocabulary = vocabulary;
    this.constraints = List.copyOf(constraints);
    parts = constraints.stream().flatMap(each -> each.parts().stream()).toList();
    for (Part part : parts) {
      for (int variable : part.scope()) {
        constrained.set(variable);
      }
    }
    last =
        Assignment.of(
            vocabulary.variables().stream().mapToInt(each -> each.domain().value(0)).toArray());
  }

  /** Makes the next search start from these values, which may be partial. */
  public Completions startNear(Assignment hint) {
    last = filled(hint);
    return this;
  }

  /** Whether some constraint has this variable. */
  public boolean constrains(int variable) {
    return constrained.get(variable);
  }

  /** Whether these values leave out a variable that some constraint has. */
  public boolean areNeededFor(Assignment values) {
    return constrained.stream().anyMatch(variable -> !values.has(variable));
  }

  /**
   * Seeks a solution that has these values. The last solution, changed to fit, is tried first and
   * for free.
   */
  public Outcome complete(Assignment values, Budget budget) {
    budget.cancellation().check();
    Assignment guess = filled(values);
    return parts.stream().allMatch(part -> part.holds(guess.view()))
        ? new Outcome.Found(guess)
        : search(values, budget, any -> IntStream.empty());
  }

  /** Seeks a solution that has these values, and any but this one for a further variable. */
  public Outcome completeWithout(Assignment values, int variable, int value, Budget budget) {
    return search(values, budget, relaxation -> IntStream.of(-relaxation.is(variable, value)));
  }

  /**
   * For values for which {@link #complete} has just found that there is no completion: the
   * positions, ascending, of constraints that suffice for that.
   */
  public Sufficiency.Shrunk<Integer> conflict(Assignment values, Budget budget) {
    Solver relaxation = Objects.requireNonNull(solver).relaxation();
    List<Integer> stated =
        IntStream.range(0, constraints.size())
            .filter(i -> constraints.get(i).parts().stream().anyMatch(relaxation::requires))
            .boxed()
            .toList();
    CoreSearch cores =
        new CoreSearch(vocabulary, Optional.empty(), Optional.empty()).pin(pinned(values));
    Function<List<Integer>, Sufficiency<Integer>> test =
        some -> contradict(some, values, cores, budget);
    return Sufficiency.shrink(
        test.apply(stated) instanceof Sufficiency.Suffices<Integer> core ? core.used() : stated,
        test,
        budget);
  }

  private Sufficiency<Integer> contradict(
      List<Integer> positions, Assignment values, CoreSearch cores, Budget budget) {
    List<Constraint> some = positions.stream().map(constraints::get).toList();
    Sufficiency<Integer> result =
        cores.test(positions, some.stream().map(List::of).toList(), share(budget));
    if (!(result instanceof Sufficiency.Undecided)) {
      return result;
    }
    // Constraints that cannot be switched off allow counting arguments, though they tell no core.
    return Sufficiency.of(
        new Completions(vocabulary, some).complete(values, share(budget)), core -> positions);
  }

  private static Budget share(Budget budget) {
    return budget.share(1 + budget.remaining() / SHARES);
  }

  private Outcome search(Assignment values, Budget budget, Function<Solver, IntStream> further) {
    if (solver == null || ++searches % SEARCHES_PER_SOLVER == 0) {
      solver = new LazySolver(vocabulary, parts, part -> parts.size() <= EAGER_PARTS, List.of());
    }
    Solver relaxation = solver.relaxation();
    IntStream pins = IntStream.of(relaxation.literalsOf(pinned(values)));
    Outcome outcome =
        solver.solve(
            filled(values), budget, IntStream.concat(pins, further.apply(relaxation)).toArray());
    outcome.found().ifPresent(solution -> last = solution);
    return outcome;
  }

  private Assignment filled(Assignment values) {
    int[] filled = last.toArray();
    values.assigned().forEach(variable -> filled[variable] = values.get(variable));
    return Assignment.of(filled);
  }

  /** Only the values that some constraint has, since a pin on another would cost it literals. */
  private Assignment pinned(Assignment values) {
    int[] pinned = Assignment.blank(values.size());
    constrained.stream().forEach(variable -> pinned[variable] = values.get(variable));
    return Assignment.of(pinned);
  }
}
