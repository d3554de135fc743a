package dev.acq.learner.inference;

import dev.acq.core.Cancellation;
import dev.acq.core.problem.GroundRule;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;

/** Closes sets of candidates under the rules, grounding only the instances that fire. */
final class ForwardChaining {
  /** A closed set, and for each member that a rule added, that rule. */
  record Closure(BitSet members, Map<Integer, GroundRule> derivations) {}

  private final Theory theory;
  private final Cancellation cancellation;

  ForwardChaining(Theory theory, Cancellation cancellation) {
    this.theory = theory;
    this.cancellation = cancellation;
  }

  /** The closure of a set that is closed already together with further candidates. */
  Closure close(BitSet closed, BitSet further) {
    BitSet members = (BitSet) closed.clone();
    members.or(further);
    BitSet missing = (BitSet) theory.alive().clone();
    missing.andNot(members);
    Map<Integer, GroundRule> derivations = new LinkedHashMap<>();
    // Joining a candidate only with those before it meets each instance once.
    BitSet joined = (BitSet) closed.clone();
    IntList queue = new IntList();
    further.stream().filter(id -> !closed.get(id)).forEach(queue::add);
    for (int next = 0; next < queue.size() && !missing.isEmpty(); next++) {
      joined.set(queue.get(next));
      theory
          .problem()
          .rules()
          .withPremise(
              queue.get(next),
              joined,
              missing,
              cancellation,
              rule -> {
                if (missing.get(rule.conclusion())) {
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
