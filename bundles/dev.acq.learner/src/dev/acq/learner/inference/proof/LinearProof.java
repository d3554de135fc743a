package dev.acq.learner.inference.proof;

import dev.acq.learner.inference.proof.Lemma.Atom;
import dev.acq.learner.inference.proof.Lemma.Premise;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Proves a lemma by case splits and linear arithmetic, at a cost that does not grow with the
 * domains.
 */
final class LinearProof {
  private static final int MOST_ELIMINATIONS = 500;

  private final int unknowns;
  private final Meter meter;
  private int eliminations;

  private LinearProof(int unknowns, Meter meter) {
    this.unknowns = unknowns;
    this.meter = meter;
  }

  /** False where it finds no proof, which does not make the lemma false. */
  static boolean proves(Lemma lemma, Meter meter) {
    try {
      Linearizer linearizer = new Linearizer(lemma.domains());
      List<LinearCondition> conditions = new ArrayList<>();
      conditions.add(linearizer.relax(lemma.conclusion().term(), false));
      for (Premise premise : lemma.premises()) {
        conditions.add(
            LinearCondition.any(
                premise.alternatives().stream()
                    .map(atoms -> relax(atoms, linearizer, meter))
                    .toList()));
      }
      conditions.add(linearizer.bounds());
      return new LinearProof(linearizer.unknowns(), meter).refutes(LinearCondition.all(conditions));
    } catch (ArithmeticException overflow) {
      return false;
    }
  }

  private static LinearCondition relax(List<Atom> atoms, Linearizer linearizer, Meter meter) {
    atoms.forEach(atom -> meter.tick(50L * atom.scope().length));
    return LinearCondition.all(
        atoms.stream().map(atom -> linearizer.relax(atom.term(), true)).toList());
  }

  /**
   * Takes a point that meets the forms, and splits the choice with the fewest ways among those that
   * it fails.
   */
  private boolean refutes(LinearCondition condition) {
    Optional<long[]> point = solve(condition.forms());
    if (point.isEmpty()) {
      return true;
    }
    int split = -1;
    List<LinearCondition> fewest = List.of();
    for (int i = 0; i < condition.choices().size() && (split < 0 || !fewest.isEmpty()); i++) {
      List<LinearCondition> choice = condition.choices().get(i);
      meter.tick(choice.size());
      if (!LinearCondition.isMet(choice, point.get())
          && eliminations < MOST_ELIMINATIONS
          && meter.isRunning()) {
        List<LinearCondition> ways =
            choice.stream().filter(way -> solve(way.and(condition).forms()).isPresent()).toList();
        if (split < 0 || ways.size() < fewest.size()) {
          split = i;
          fewest = ways;
        }
      }
    }
    if (split < 0) {
      return false;
    }
    List<List<LinearCondition>> others = new ArrayList<>(condition.choices());
    others.remove(split);
    LinearCondition rest = new LinearCondition(condition.forms(), others);
    return fewest.stream().allMatch(way -> refutes(way.and(rest)));
  }

  private Optional<long[]> solve(List<Linear> forms) {
    eliminations++;
    return Elimination.solve(forms, unknowns, meter);
  }
}
