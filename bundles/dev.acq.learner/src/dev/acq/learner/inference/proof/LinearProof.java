package dev.acq.learner.inference.proof;

import dev.acq.learner.inference.proof.Lemma.Atom;
import dev.acq.learner.inference.proof.Lemma.Premise;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Proves a lemma by case splits and linear arithmetic, at a cost that does not grow with the
 * domains.
 */
final class LinearProof {
  private static final int MOST_ELIMINATIONS = 1000;

  private final Meter meter;
  private int eliminations;

  private LinearProof(Meter meter) {
    this.meter = meter;
  }

  /** False where it finds no proof, which does not make the lemma false. */
  static boolean proves(Lemma lemma, Meter meter) {
    try {
      Linearizer linearizer = new Linearizer(lemma.domains());
      List<Condition> conditions = new ArrayList<>();
      conditions.add(linearizer.relax(lemma.conclusion().term(), false));
      for (Premise premise : lemma.premises()) {
        conditions.add(
            Condition.any(
                premise.alternatives().stream()
                    .map(atoms -> relax(atoms, linearizer, meter))
                    .toList()));
      }
      conditions.add(linearizer.bounds());
      return new LinearProof(meter).refutes(Condition.all(conditions));
    } catch (ArithmeticException overflow) {
      return false;
    }
  }

  private static Condition relax(List<Atom> atoms, Linearizer linearizer, Meter meter) {
    atoms.forEach(atom -> meter.tick(50L * atom.scope().length));
    return Condition.all(atoms.stream().map(atom -> linearizer.relax(atom.term(), true)).toList());
  }

  /**
   * Splits the first choice at once, since that comes from the conclusion, and later the one with
   * the fewest ways.
   */
  private boolean refutes(Condition condition) {
    if (condition.choices().isEmpty() || isContradictory(condition.forms(), List.of())) {
      return isContradictory(condition.forms(), List.of());
    }
    List<List<Condition>> choices = condition.choices();
    Condition rest = new Condition(condition.forms(), choices.subList(1, choices.size()));
    return choices.get(0).stream().allMatch(way -> refutesByLookahead(way.and(rest)));
  }

  private boolean refutesByLookahead(Condition condition) {
    if (isContradictory(condition.forms(), List.of())) {
      return true;
    }
    List<List<Condition>> narrowed = new ArrayList<>();
    for (List<Condition> choice : condition.choices()) {
      List<Condition> possible =
          choice.stream().filter(way -> !isContradictory(condition.forms(), way.forms())).toList();
      if (possible.isEmpty()) {
        return true;
      }
      narrowed.add(possible);
    }
    narrowed.sort(Comparator.comparingInt(List::size));
    return !narrowed.isEmpty()
        && eliminations < MOST_ELIMINATIONS
        && refutes(new Condition(condition.forms(), narrowed));
  }

  private boolean isContradictory(List<Linear> forms, List<Linear> more) {
    List<Linear> all = new ArrayList<>(forms);
    all.addAll(more);
    return eliminations++ < MOST_ELIMINATIONS
        && meter.isRunning()
        && Elimination.refutes(all, meter);
  }
}
