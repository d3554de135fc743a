package dev.acq.learner;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.learner.inference.CandidateSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The consistent networks of a problem, as CONACQ holds them: the excluded candidates, and a clause
 * for each negative example. It is exact but for the {@link #undecidedExamples}, and immutable.
 * Examples are named by their position in the problem; bit sets are the caller's own.
 */
public final class VersionSpace {
  private static final int NEVER = Integer.MAX_VALUE;

  private final Problem problem;
  private final int[] excludedBy;
  private final BitSet alive = new BitSet();
  // Null but for the negative examples that the givens surely do not explain.
  private final @Nullable CandidateSet[] violated;
  // Positive examples that violate a given, and negative ones that the givens explain.
  private final BitSet againstGivens = new BitSet();
  private final BitSet undecided = new BitSet();
  // The steps for testing examples against the givens, and what is left of them.
  private final long allowance;
  private final long balance;
  private final List<Clause> clauses;
  private final List<Integer> conflicts;

  /**
   * Takes over what {@code earlier} knows of its examples, whose new positions are {@code moved}.
   */
  private VersionSpace(
      Problem problem,
      @Nullable VersionSpace earlier,
      int[] moved,
      long allowance,
      Cancellation cancellation) {
    cancellation.check();
    this.allowance = allowance;
    this.problem = problem;
    this.excludedBy = new int[problem.candidates().size()];
    this.violated = new CandidateSet[problem.examples().size()];
    Arrays.fill(excludedBy, NEVER);
    BitSet known = new BitSet();
    if (earlier != null) {
      takeOver(earlier, moved, known);
    }
    Violations violations = new Violations(problem, cancellation);
    applyPositives(unknown(Label.POSITIVE, known), violations, cancellation);
    balance =
        applyNegatives(
            unknown(Label.NEGATIVE, known),
            violations,
            earlier == null ? allowance : earlier.balance,
            cancellation);
    List<Clause> taught = new ArrayList<>();
    List<Integer> conflicting = new ArrayList<>();
    for (int example = 0; example < violated.length; example++) {
      CandidateSet candidates = violated[example];
      if (candidates != null && !candidates.isEmpty()) {
        taught.add(new Clause(example, candidates));
      } else if (candidates != null
          || (againstGivens.get(example) && labelOf(example) == Label.POSITIVE)) {
        conflicting.add(example);
      }
    }
    this.clauses = List.copyOf(taught);
    this.conflicts = List.copyOf(conflicting);
  }

  /** Under the default budget. */
  public static VersionSpace of(Problem problem, Cancellation cancellation) {
    return of(problem, Learner.DEFAULT_BUDGET, cancellation);
  }

  /** Testing examples against the givens gets a share of these steps for learning. */
  public static VersionSpace of(Problem problem, long steps, Cancellation cancellation) {
    return new VersionSpace(
        problem, null, new int[0], Completability.allowance(steps), cancellation);
  }

  /** With one more example at the end. Only that one is evaluated. */
  public VersionSpace with(Example example, Cancellation cancellation) {
    return new VersionSpace(
        problem.with(example),
        this,
        IntStream.range(0, violated.length).toArray(),
        allowance,
        cancellation);
  }

  /** Under the default budget. */
  public VersionSpace updatedTo(Problem other, Cancellation cancellation) {
    return updatedTo(other, Learner.DEFAULT_BUDGET, cancellation);
  }

  /**
   * The same as {@link #of}, but if the other problem has this one's library (see {@link
   * Problem#withExamples}) and its labelled examples in the same order, only the further ones are
   * evaluated.
   */
  public VersionSpace updatedTo(Problem other, long steps, Cancellation cancellation) {
    if (other.constraints() != problem.constraints()
        || Completability.allowance(steps) != allowance
        || !isFarFromItsLimit()
        || !other.candidates().equals(problem.candidates())
        || !other.givens().equals(problem.givens())) {
      return of(other, steps, cancellation);
    }
    int[] moved = new int[violated.length];
    for (int example = 0, next = 0; example < moved.length; example++) {
      Example own = problem.examples().get(example);
      if (own.label() != Label.UNLABELLED) {
        while (next < other.examples().size() && !teachesTheSame(own, other.examples().get(next))) {
          next++;
        }
        if (next == other.examples().size()) {
          return of(other, steps, cancellation);
        }
        moved[example] = next++;
      }
    }
    VersionSpace updated = new VersionSpace(other, this, moved, allowance, cancellation);
    return updated.isFarFromItsLimit() ? updated : of(other, steps, cancellation);
  }

  /** Near the limit, what gets decided depends on the order of the tests, and so of the edits. */
  private boolean isFarFromItsLimit() {
    return undecided.isEmpty() && balance > allowance / 2;
  }

  /**
   * The same exclusions and clauses in other terms, such as one instance of a model with inputs.
   * The other problem has a counterpart, in the same place, for each candidate and example.
   */
  public VersionSpace transferredTo(Problem other, Cancellation cancellation) {
    return new VersionSpace(
        other, this, IntStream.range(0, violated.length).toArray(), allowance, cancellation);
  }

  private static boolean teachesTheSame(Example one, Example other) {
    return one.label() == other.label() && one.values().equals(other.values());
  }

  private void takeOver(VersionSpace earlier, int[] moved, BitSet known) {
    for (int id = 0; id < excludedBy.length; id++) {
      excludedBy[id] = earlier.isExcluded(id) ? moved[earlier.excludedBy[id]] : NEVER;
    }
    for (int example = 0; example < moved.length; example++) {
      if (earlier.labelOf(example) != Label.UNLABELLED) {
        known.set(moved[example]);
        violated[moved[example]] = earlier.violated[example];
        againstGivens.set(moved[example], earlier.againstGivens.get(example));
        undecided.set(moved[example], earlier.undecided.get(example));
      }
    }
  }

  private List<Integer> unknown(Label label, BitSet known) {
    return IntStream.range(0, violated.length)
        .filter(each -> !known.get(each) && labelOf(each) == label)
        .boxed()
        .toList();
  }

  private void applyPositives(
      List<Integer> positives, Violations violations, Cancellation cancellation) {
    List<Assignment> values = valuesOf(positives);
    violations.findFirst(values, positives, excludedBy);
    violations.ofGivens(values).stream().forEach(i -> againstGivens.set(positives.get(i)));
    for (int id = 0; id < excludedBy.length; id++) {
      if (!isExcluded(id)) {
        alive.set(id);
      }
    }
    for (int example = 0; example < violated.length && !positives.isEmpty(); example++) {
      cancellation.check();
      CandidateSet candidates = violated[example];
      violated[example] = candidates == null ? null : candidates.within(alive);
    }
  }

  /** Tells how many of the steps are left. */
  private long applyNegatives(
      List<Integer> negatives, Violations violations, long steps, Cancellation cancellation) {
    Completability tested = Completability.of(problem, valuesOf(negatives), steps, cancellation);
    tested.impossible().stream().forEach(i -> againstGivens.set(negatives.get(i)));
    tested.undecided().stream().forEach(i -> undecided.set(negatives.get(i)));
    List<Integer> teaching =
        negatives.stream()
            .filter(each -> !againstGivens.get(each) && !undecided.get(each))
            .toList();
    List<CandidateSet> sets = violations.of(valuesOf(teaching), alive);
    for (int i = 0; i < sets.size(); i++) {
      violated[teaching.get(i)] = sets.get(i);
    }
    return tested.balance();
  }

  private List<Assignment> valuesOf(List<Integer> examples) {
    return examples.stream().map(example -> problem.examples().get(example).values()).toList();
  }

  private Label labelOf(int example) {
    return problem.examples().get(example).label();
  }

  public Problem problem() {
    return problem;
  }

  public boolean isExcluded(int candidate) {
    return excludedBy[candidate] != NEVER;
  }

  /** The first positive example that violates the candidate. */
  public OptionalInt excludedBy(int candidate) {
    return isExcluded(candidate) ? OptionalInt.of(excludedBy[candidate]) : OptionalInt.empty();
  }

  /** The candidates that are not excluded. */
  public BitSet alive() {
    return (BitSet) alive.clone();
  }

  public BitSet excluded() {
    BitSet excluded = alive();
    excluded.flip(0, excludedBy.length);
    return excluded;
  }

  /**
   * The clauses that are not empty, in the order of their examples. Several may have the same
   * candidates.
   */
  public List<Clause> clauses() {
    return clauses;
  }

  /**
   * The clause of a negative example that the givens do not explain. In a conflict it has no
   * candidates.
   */
  public Optional<Clause> clauseOf(int example) {
    return Optional.ofNullable(violated[example])
        .map(candidates -> new Clause(example, candidates));
  }

  /** Whether it is a negative example that cannot be completed without violating a given. */
  public boolean isExplainedByGivens(int example) {
    return againstGivens.get(example) && labelOf(example) == Label.NEGATIVE;
  }

  /**
   * The negative examples of which the budget did not suffice to tell whether the givens explain
   * them. They have no clause and are no conflict.
   */
  public List<Integer> undecidedExamples() {
    return undecided.stream().boxed().toList();
  }

  public boolean isUndecided(int example) {
    return undecided.get(example);
  }

  /**
   * False only if a completion of these values was found that violates no given, so that a negative
   * example with them would teach something.
   */
  public boolean givensExplain(Assignment values, Cancellation cancellation) {
    if (valuesOf(undecidedExamples()).contains(values)) {
      // On its own it might be decided, but as an example it teaches nothing.
      return true;
    }
    Completability tested = completability(List.of(values), cancellation);
    return tested.impossible().get(0) || tested.undecided().get(0);
  }

  Completability completability(List<Assignment> examples, Cancellation cancellation) {
    return Completability.of(problem, examples, allowance, cancellation);
  }

  /**
   * The negative examples with an empty clause and the positive ones that violate a given, in
   * order.
   */
  public List<Integer> conflicts() {
    return conflicts;
  }

  public boolean isCollapsed() {
    return !conflicts.isEmpty();
  }

  /** All that each of these violates, excluded or not. Sixty-four cost little more than one. */
  public List<BitSet> allViolatedBy(List<Assignment> examples, Cancellation cancellation) {
    BitSet all = new BitSet();
    all.set(0, problem.candidates().size());
    return new Violations(problem, cancellation)
        .of(examples, all).stream().map(CandidateSet::toBitSet).toList();
  }

  /** The candidates that these values violate, less the excluded. */
  public BitSet violatedBy(Assignment values) {
    BitSet found = new BitSet();
    for (int id = alive.nextSetBit(0); id >= 0; id = alive.nextSetBit(id + 1)) {
      if (problem.candidates().get(id).constraint().isViolatedBy(values)) {
        found.set(id);
      }
    }
    return found;
  }
}
