package dev.acq.learner.inference;

import dev.acq.core.Cancellation;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Rules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Closes sets of candidates under the rules, breadth first, grounding only the instances that fire.
 */
public final class ForwardChaining {
  /**
   * A set of candidates, and for each member that a rule added, that rule, in the order in which
   * they fired.
   */
  public record Closure(BitSet members, Map<Integer, GroundRule> derivations) {
    /** The instances that lead to these members, each after those that lead to its premises. */
    public List<GroundRule> stepsTo(BitSet goals) {
      BitSet needed = (BitSet) goals.clone();
      List<GroundRule> fired = new ArrayList<>(derivations.values());
      Deque<GroundRule> steps = new ArrayDeque<>();
      for (int i = fired.size() - 1; i >= 0; i--) {
        if (needed.get(fired.get(i).conclusion())) {
          steps.addFirst(fired.get(i));
          fired.get(i).premises().forEach(needed::set);
        }
      }
      return List.copyOf(steps);
    }
  }

  private final Rules rules;
  private final Predicate<String> allowed;
  private final BitSet alive;
  private final Cancellation cancellation;

  /** Uses only the rules with an allowed name, and only instances over live candidates. */
  public ForwardChaining(
      Rules rules, Predicate<String> allowed, BitSet alive, Cancellation cancellation) {
    this.rules = rules;
    this.allowed = allowed;
    this.alive = alive;
    this.cancellation = cancellation;
  }

  /** The closure of a set that is closed already together with further candidates. */
  Closure close(BitSet closed, BitSet further) {
    return chain(closed, further.stream(), missing -> !missing.isEmpty());
  }

  /**
   * As much of the closure of these distinct candidates, taken in this order, as leads to a goal.
   */
  public Closure closeUpTo(int goal, IntStream seeds) {
    return chain(new BitSet(), seeds, missing -> missing.get(goal));
  }

  private Closure chain(BitSet closed, IntStream further, Predicate<BitSet> goesOn) {
    BitSet members = (BitSet) closed.clone();
    IntList queue = new IntList();
    further
        .filter(id -> !closed.get(id))
        .forEach(
            id -> {
              members.set(id);
              queue.add(id);
            });
    BitSet missing = (BitSet) alive.clone();
    missing.andNot(members);
    Map<Integer, GroundRule> derivations = new LinkedHashMap<>();
    // Joining a candidate only with those before it meets each instance once.
    BitSet joined = (BitSet) closed.clone();
    for (int next = 0; next < queue.size() && goesOn.test(missing); next++) {
      joined.set(queue.get(next));
      rules.withPremise(
          queue.get(next),
          joined,
          missing,
          cancellation,
          rule -> {
            if (missing.get(rule.conclusion()) && allowed.test(rule.name())) {
              missing.clear(rule.conclusion());
              members.set(rule.conclusion());
              derivations.put(rule.conclusion(), rule);
              queue.add(rule.conclusion());
            }
          });
    }
    return new Closure(members, derivations);
  }
}
