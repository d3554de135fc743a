package dev.acq.learner.count;

import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Rules;
import dev.acq.learner.Clause;
import dev.acq.learner.Learned;
import dev.acq.learner.inference.CandidateSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Counts the models of clauses and rules in which the fixed candidates are true and the excluded
 * false. The result depends on its arguments alone.
 */
public final class ModelCounter {
  /** Literals that the search may read before it settles for a bound. */
  public static final long DEFAULT_STEPS = 3_000_000;

  /** Clauses beyond so many literals are left out, which can only raise the count. */
  private static final int MAX_LITERALS = 2_000_000;

  /** So are rule instances beyond these. */
  private static final int MAX_RULES = 50_000;

  /** A lazy rule may scan every variable for one premise, so these are limited too. */
  private static final int MAX_PREMISES = 20_000;

  private final BitSet fixed;
  private final BitSet open;
  private final int[] atomOf;
  private final List<int[]> theory = new ArrayList<>();
  private int groundRules;

  private ModelCounter(BitSet fixed, BitSet open) {
    this.fixed = fixed;
    this.open = open;
    atomOf = new int[open.length()];
    int atoms = 0;
    for (int id = open.nextSetBit(0); id >= 0; id = open.nextSetBit(id + 1)) {
      atomOf[id] = ++atoms;
    }
  }

  /** The size of the version space at the level learned, under {@link #DEFAULT_STEPS}. */
  public static ModelCount count(Learned learned, Cancellation cancellation) {
    return count(learned, Budget.of(DEFAULT_STEPS, cancellation));
  }

  /** Of a collapsed version space it is the provisional count, without the empty clauses. */
  public static ModelCount count(Learned learned, Budget budget) {
    BitSet fixed = learned.fixed();
    Stream<int[]> clauses =
        learned.space().clauses().stream()
            .map(Clause::candidates)
            .filter(clause -> !clause.intersects(fixed))
            .distinct()
            .map(CandidateSet::toArray);
    Rules rules =
        learned.level().includes(Inference.RULES) ? learned.problem().rules() : Rules.NONE;
    return count(clauses.iterator(), rules, fixed, learned.open(), budget);
  }

  /**
   * The exact count if the budget allows, else an upper bound.
   *
   * @param clauses each as the ids of its candidates, all of them open
   * @param rules {@link Rules#NONE} at the level {@code clauses}
   */
  static ModelCount count(
      Iterator<int[]> clauses, Rules rules, BitSet fixed, BitSet open, Budget budget) {
    ModelCounter counter = new ModelCounter(fixed, open);
    for (long literals = 0; clauses.hasNext() && literals < MAX_LITERALS; ) {
      budget.cancellation().check();
      int[] clause = clauses.next();
      literals += clause.length;
      counter.theory.add(IntStream.of(clause).map(id -> counter.atomOf[id]).toArray());
    }
    boolean whole =
        !clauses.hasNext() && (rules.isEmpty() || counter.addRules(rules, budget.cancellation()));
    ModelCount count =
        new ComponentCounter(budget).count(new Cnf(open.cardinality(), counter.theory));
    return new ModelCount(count.models(), count.exact() && whole);
  }

  /** Tells whether all instances that matter were added. */
  private boolean addRules(Rules rules, Cancellation cancellation) {
    BitSet premises = (BitSet) fixed.clone();
    premises.or(open);
    int visited = 0;
    for (int id = premises.nextSetBit(0);
        id >= 0 && !open.isEmpty();
        id = premises.nextSetBit(id)) {
      if (groundRules > MAX_RULES || visited++ > MAX_PREMISES) {
        return false;
      }
      rules.withPremise(id, premises, open, cancellation, this::addRule);
      // Every instance with this premise has now been seen.
      premises.clear(id);
    }
    return groundRules <= MAX_RULES;
  }

  private void addRule(GroundRule rule) {
    if (!rule.premises().contains(rule.conclusion()) && ++groundRules <= MAX_RULES) {
      IntStream premises =
          rule.premises().stream().filter(open::get).sorted().mapToInt(id -> -atomOf[id]);
      theory.add(IntStream.concat(premises, IntStream.of(atomOf[rule.conclusion()])).toArray());
    }
  }
}
