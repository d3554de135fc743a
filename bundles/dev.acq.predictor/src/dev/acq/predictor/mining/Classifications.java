package dev.acq.predictor.mining;

import dev.acq.core.Cancellation;
import dev.acq.predictor.conjectures.Condition;
import dev.acq.predictor.conjectures.Conjecture;
import dev.acq.predictor.conjectures.MiningSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The conditions on all variables but the target, numbered, and the examples that a premise of them
 * covers.
 */
final class Classifications {
  private final Target target;
  private final List<Condition> conditions = new ArrayList<>();
  private final List<long[]> covers = new ArrayList<>();
  private boolean exhaustive = true;

  Classifications(
      List<Column> columns, Target target, MiningSettings settings, Cancellation cancellation) {
    this.target = target;
    for (Column column : columns) {
      cancellation.check();
      if (column.variable() != target.column().variable() && !target.conclusions().isEmpty()) {
        Covers byValue = new Covers(column, target.rows());
        Conditions chosen = Conditions.forPremises(column, byValue, target, settings);
        exhaustive &= chosen.isExhaustive();
        conditions.addAll(chosen.list());
        chosen.list().forEach(condition -> covers.add(byValue.meeting(condition)));
      }
    }
  }

  Target target() {
    return target;
  }

  int size() {
    return conditions.size();
  }

  boolean isExhaustive() {
    return exhaustive && target.isExhaustive();
  }

  /** Whether a premise already restricts the variable of a condition. */
  boolean restricts(MinedPremise premise, int condition) {
    int variable = conditions.get(condition).variable();
    for (int i = 0; i < premise.size(); i++) {
      if (conditions.get(premise.get(i)).variable() == variable) {
        return true;
      }
    }
    return false;
  }

  long[] cover(int condition) {
    return covers.get(condition);
  }

  /** A fresh set of the positions, in the target's order, of the examples that meet a premise. */
  long[] cover(MinedPremise premise) {
    long[] cover = Bits.all(target.size());
    for (int i = 0; i < premise.size(); i++) {
      Bits.intersect(cover, covers.get(premise.get(i)), cover);
    }
    return cover;
  }

  Conjecture conjecture(MinedConjecture finding) {
    MinedPremise premise = finding.premise();
    return new Conjecture(
        IntStream.range(0, premise.size()).mapToObj(i -> conditions.get(premise.get(i))).toList(),
        List.of(target.conclusions().get(finding.conclusion())),
        finding.support(),
        finding.hits(),
        finding.gain(),
        0);
  }
}
