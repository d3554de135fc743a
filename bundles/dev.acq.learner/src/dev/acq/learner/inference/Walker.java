package dev.acq.learner.inference;

import dev.acq.core.Assignment;
import dev.acq.core.constraint.Part;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/**
 * A complete assignment that changes one cell at a time and knows which requirements of the formula
 * it breaks. These are numbered: the hard parts, then the clauses. A clause watches one candidate
 * that holds, so its length costs little.
 */
final class Walker {
  private record Occurrence(int candidate, Part part) {}

  private final Formula formula;
  private final int hardCount;
  private final IntList[] hardOn;
  private final List<List<Occurrence>> candidatesOn = new ArrayList<>();
  private final IntList[] watchers;
  private final BitSet members = new BitSet();
  private final IntList broken = new IntList();
  private final boolean[] isBroken;
  private final int[] weights;
  private final IntList weighted = new IntList();
  private final int[] values;

  Walker(Formula formula) {
    this.formula = formula;
    hardCount = formula.hard().size();
    values = new int[formula.vocabulary().size()];
    hardOn = IntList.several(values.length);
    for (int requirement = 0; requirement < hardCount; requirement++) {
      for (int variable : formula.hard().get(requirement).scope()) {
        hardOn[variable].add(requirement);
      }
    }
    formula.clauses().forEach(clause -> clause.addTo(members));
    watchers = new IntList[members.length()];
    for (int variable = 0; variable < values.length; variable++) {
      candidatesOn.add(new ArrayList<>());
    }
    members.stream().forEach(this::index);
    isBroken = new boolean[hardCount + formula.clauses().size()];
    weights = new int[isBroken.length];
    Arrays.fill(weights, 1);
  }

  private void index(int candidate) {
    watchers[candidate] = new IntList();
    for (Part part : formula.candidate(candidate).parts()) {
      Occurrence occurrence = new Occurrence(candidate, part);
      for (int variable : part.scope()) {
        candidatesOn.get(variable).add(occurrence);
      }
    }
  }

  void startAt(Assignment start, Meter meter) {
    System.arraycopy(start.view(), 0, values, 0, values.length);
    members.stream().forEach(candidate -> watchers[candidate].clear());
    meter.tick(values.length + members.cardinality());
    broken.clear();
    Arrays.fill(isBroken, false);
    for (int requirement = 0; requirement < isBroken.length; requirement++) {
      review(requirement, meter);
    }
  }

  /** The current values. A caller may change one to try it out, but must put it back. */
  int[] values() {
    return values;
  }

  boolean isSolution() {
    return broken.isEmpty();
  }

  /**
   * The weight of all that would be broken with this change; once that reaches the cutoff, no less
   * than it.
   */
  int costWith(int variable, int value, int cutoff, Meter meter) {
    int previous = values[variable];
    values[variable] = value;
    int cost = 0;
    IntList hard = hardOn[variable];
    for (int i = 0; i < hard.size() && cost < cutoff; i++) {
      cost += isBroken[hard.get(i)] ? 0 : costOf(hard.get(i), meter);
    }
    for (int i = 0; i < broken.size() && cost < cutoff; i++) {
      cost += costOf(broken.get(i), meter);
    }
    List<Occurrence> occurrences = candidatesOn.get(variable);
    int seen = 0;
    for (int failed = -1; seen < occurrences.size() && cost < cutoff; seen++) {
      Occurrence occurrence = occurrences.get(seen);
      if (occurrence.candidate() != failed && failsItsWatchers(occurrence, meter)) {
        failed = occurrence.candidate();
        for (int i = 0; i < watchers[failed].size() && cost < cutoff; i++) {
          cost += costOf(watchers[failed].get(i), meter);
        }
      }
    }
    meter.tick(1 + seen / 4);
    values[variable] = previous;
    return cost;
  }

  private boolean failsItsWatchers(Occurrence occurrence, Meter meter) {
    return !watchers[occurrence.candidate()].isEmpty() && !meter.holds(occurrence.part(), values);
  }

  private int costOf(int requirement, Meter meter) {
    boolean met =
        requirement < hardCount
            ? meter.holds(formula.hard().get(requirement), values)
            : formula.support(clause(requirement), values, meter) >= 0;
    return met ? 0 : weights[requirement];
  }

  void change(int variable, int value, Meter meter) {
    values[variable] = value;
    IntList affected = new IntList();
    for (int i = 0; i < hardOn[variable].size(); i++) {
      if (!isBroken[hardOn[variable].get(i)]) {
        affected.add(hardOn[variable].get(i));
      }
    }
    for (Occurrence occurrence : candidatesOn.get(variable)) {
      if (failsItsWatchers(occurrence, meter)) {
        drain(watchers[occurrence.candidate()], affected);
      }
    }
    meter.tick(10 + candidatesOn.get(variable).size() / 4);
    drain(broken, affected);
    for (int i = 0; i < affected.size(); i++) {
      review(affected.get(i), meter);
    }
  }

  private static void drain(IntList from, IntList to) {
    for (int i = 0; i < from.size(); i++) {
      to.add(from.get(i));
    }
    from.clear();
  }

  /**
   * Files a requirement that is on no list: among the broken, or for a clause, with a candidate to
   * watch.
   */
  private void review(int requirement, Meter meter) {
    if (requirement < hardCount) {
      isBroken[requirement] = costOf(requirement, meter) > 0;
    } else {
      int support = formula.support(clause(requirement), values, meter);
      isBroken[requirement] = support < 0;
      if (support >= 0) {
        watchers[support].add(requirement);
      }
    }
    if (isBroken[requirement]) {
      broken.add(requirement);
    }
  }

  /** A random false part of a random broken requirement. */
  Part culprit(Random random, Meter meter) {
    int requirement = broken.get(random.nextInt(broken.size()));
    if (requirement < hardCount) {
      return formula.hard().get(requirement);
    }
    int[] candidates = clause(requirement).toArray();
    List<Part> failing =
        formula.candidate(candidates[random.nextInt(candidates.length)]).parts().stream()
            .filter(part -> !meter.holds(part, values))
            .toList();
    return failing.get(random.nextInt(failing.size()));
  }

  /** The weight of all that is broken. */
  int cost() {
    int cost = 0;
    for (int i = 0; i < broken.size(); i++) {
      cost += weights[broken.get(i)];
    }
    return cost;
  }

  /** Makes what is broken weigh more, which leads out of a local minimum. */
  void stressBroken() {
    for (int i = 0; i < broken.size(); i++) {
      if (weights[broken.get(i)]++ == 1) {
        weighted.add(broken.get(i));
      }
    }
  }

  void resetWeights() {
    for (int i = 0; i < weighted.size(); i++) {
      weights[weighted.get(i)] = 1;
    }
    weighted.clear();
  }

  private CandidateSet clause(int requirement) {
    return formula.clauses().get(requirement - hardCount);
  }
}
