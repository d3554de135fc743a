package dev.acq.learner.repair;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.explain.Exclusions;
import dev.acq.learner.explain.NearMisses;
import dev.acq.solver.Completions;
import dev.acq.solver.Outcome;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the fewest examples to drop. To drop an example never makes a new conflict, so only the
 * present ones matter, and no mix of relabelling and dropping can be smaller.
 */
public final class Repairs {
  private static final int FIRST_OPTION_SIZE = 2;
  private static final int OPTION_GROWTH = 4;

  /** For trying the other labels, whatever the search for the fewest examples has left. */
  private static final long RELABELLING_STEPS = 100_000;

  private final Exclusions exclusions;
  private final VersionSpace space;
  private final Budget budget;
  private final List<Integer> negatives = new ArrayList<>();
  private final BitSet againstGivens = new BitSet();
  private final BitSet dropped = new BitSet();
  private Remedies remedies = new Remedies(Map.of());

  private Repairs(Exclusions exclusions, Budget budget) {
    this.exclusions = exclusions;
    this.space = exclusions.space();
    this.budget = budget;
    for (int conflict : space.conflicts()) {
      if (example(conflict).label() == Label.POSITIVE) {
        againstGivens.set(conflict);
      } else {
        negatives.add(conflict);
        dropped.set(conflict);
      }
    }
  }

  /** It has no steps if there is no conflict. */
  public static Repair of(Exclusions exclusions, Budget budget) {
    budget.cancellation().check();
    Repairs repairs = new Repairs(exclusions, budget);
    boolean fewest = repairs.minimise();
    repairs.breakTies();
    return new Repair(repairs.markRelabelling(repairs.steps()), fewest);
  }

  /**
   * Most candidates have many violators, and listing them is the costly part. But an option as
   * large as the best repair so far cannot be part of a better one, so small ones are tried first.
   */
  private boolean minimise() {
    for (int size = FIRST_OPTION_SIZE; !negatives.isEmpty(); ) {
      Optional<Remedies> listed = Remedies.upTo(size, negatives, againstGivens, exclusions, budget);
      Optional<BitSet> better = listed.flatMap(options -> options.fewest(budget));
      if (listed.isEmpty() || better.isEmpty()) {
        return false;
      }
      remedies = listed.get();
      dropped.clear();
      dropped.or(better.get());
      if (size >= dropped.cardinality() - 1) {
        break;
      }
      size = Math.min(size * OPTION_GROWTH, dropped.cardinality() - 1);
    }
    return true;
  }

  /**
   * Where one positive and one negative would do equally well, the positive is to blame if it alone
   * violates something that chance would have many violate. Otherwise it is the negative.
   */
  private void breakTies() {
    NearMisses nearMisses = new NearMisses(exclusions);
    for (int example : dropped.stream().toArray()) {
      List<Integer> removes = removedBy(example);
      if (removes.size() == 1) {
        int negative = removes.get(0);
        dropped.clear(example);
        dropped.set(
            remedies.alternativesTo(negative, dropped).stream()
                .filter(positive -> standsOut(positive, negative, nearMisses))
                .findFirst()
                .orElse(negative));
      }
    }
  }

  private boolean standsOut(int positive, int negative, NearMisses nearMisses) {
    BitSet shared = exclusions.violatedBy(positive, budget.cancellation());
    shared.and(exclusions.violatedBy(negative, budget.cancellation()));
    return shared.stream()
        .filter(id -> exclusions.violators(id, 2).size() == 1)
        .anyMatch(nearMisses::wouldOftenFailByChance);
  }

  /** The other examples that would remove the one conflict that this one removes. */
  private List<Integer> alternativesTo(int example, List<Integer> removes) {
    if (removes.size() != 1) {
      return List.of();
    }
    BitSet others = (BitSet) dropped.clone();
    others.clear(example);
    return Stream.concat(removes.stream(), remedies.alternativesTo(removes.get(0), others).stream())
        .filter(each -> each != example)
        .toList();
  }

  private List<Integer> removedBy(int example) {
    budget.cancellation().check();
    if (example(example).label() == Label.NEGATIVE) {
      return List.of(example);
    }
    BitSet others = (BitSet) dropped.clone();
    others.clear(example);
    return remedies.unresolved(others);
  }

  private List<Repair.Step> steps() {
    List<Repair.Step> steps = new ArrayList<>();
    for (int example : dropped.stream().toArray()) {
      List<Integer> removes = removedBy(example);
      steps.add(new Repair.Step(example, false, removes, alternativesTo(example, removes)));
    }
    for (int example : againstGivens.stream().toArray()) {
      steps.add(new Repair.Step(example, false, removedByBreaker(example), List.of()));
    }
    steps.sort(
        Comparator.comparingInt((Repair.Step step) -> -step.removes().size())
            .thenComparingInt(Repair.Step::example));
    return steps;
  }

  /**
   * The options take a positive that breaks a given as gone, so they cannot tell what it causes.
   */
  private List<Integer> removedByBreaker(int example) {
    BitSet own = exclusions.violatedBy(example, budget.cancellation());
    List<Integer> removes = new ArrayList<>(List.of(example));
    int limit = dropped.cardinality() + againstGivens.cardinality() + 1;
    for (int negative : negatives) {
      BitSet violated = exclusions.violatedBy(negative, budget.cancellation());
      violated.andNot(own);
      if (!dropped.get(negative)
          && violated.stream()
              .noneMatch(id -> exclusions.violators(id, limit).stream().allMatch(this::isGone))) {
        removes.add(negative);
      }
    }
    removes.sort(null);
    return removes;
  }

  private boolean isGone(int example) {
    return dropped.get(example) || againstGivens.get(example);
  }

  /**
   * Puts each example back with the other label, and keeps it there unless that conflicts. Steps
   * that the budget does not reach only offer to ignore.
   */
  private List<Repair.Step> markRelabelling(List<Repair.Step> steps) {
    if (steps.isEmpty()) {
      return List.of();
    }
    Cancellation cancellation = budget.cancellation();
    Budget own = Budget.of(RELABELLING_STEPS, cancellation);
    // Contradictory givens would explain any negative example, which says nothing for its label.
    if (!againstGivens.isEmpty() && !givensHaveASolution(own.share(RELABELLING_STEPS / 10))) {
      return List.copyOf(steps);
    }
    Meter meter = new Meter(own);
    List<Example> kept =
        IntStream.range(0, space.problem().examples().size())
            .filter(example -> !isGone(example))
            .mapToObj(this::example)
            .toList();
    VersionSpace mended = VersionSpace.of(space.problem().withExamples(kept), cancellation);
    List<Repair.Step> marked = new ArrayList<>();
    for (Repair.Step step : steps) {
      if (own.isExhausted()
          || !meter.tick(space.problem().candidates().size() + (long) kept.size())) {
        marked.add(step);
        continue;
      }
      Example example = example(step.example());
      Label other = example.label() == Label.POSITIVE ? Label.NEGATIVE : Label.POSITIVE;
      VersionSpace relabelled =
          mended.with(new Example(example.name(), other, example.values()), cancellation);
      boolean undecided = relabelled.isUndecided(mended.problem().examples().size());
      own.spend(undecided ? RELABELLING_STEPS : 0);
      boolean fits = !relabelled.isCollapsed() && !undecided;
      mended = fits ? relabelled : mended;
      marked.add(new Repair.Step(step.example(), fits, step.removes(), step.alternatives()));
    }
    return List.copyOf(marked);
  }

  private boolean givensHaveASolution(Budget share) {
    Problem problem = space.problem();
    return exclusions.positives().stream()
            .anyMatch(each -> !againstGivens.get(each) && example(each).values().isComplete())
        || new Completions(
                    problem.vocabulary(), problem.givens().stream().map(Given::constraint).toList())
                .complete(Assignment.of(Assignment.blank(problem.vocabulary().size())), share)
            instanceof Outcome.Found;
  }

  private Example example(int position) {
    return space.problem().examples().get(position);
  }
}
