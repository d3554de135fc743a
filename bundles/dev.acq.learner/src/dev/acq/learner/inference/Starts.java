package dev.acq.learner.inference;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;

/**
 * The solutions from which witnesses are sought: complete positive examples, the latest first, or
 * else one that was found.
 */
final class Starts {
  private final Formula formula;
  private final Random random;
  private final List<Assignment> positives;
  private final List<Assignment> solutions = new ArrayList<>();
  private int turn;

  Starts(Formula formula, Random random, Meter meter) {
    this.formula = formula;
    this.random = random;
    this.positives =
        formula.theory().problem().examples().stream()
            .filter(example -> example.label() == Label.POSITIVE)
            .map(Example::values)
            .toList();
    for (int i = positives.size() - 1; i >= 0; i--) {
      Assignment positive = positives.get(i);
      // A positive example meets every clause, but in a collapsed model it may break a given.
      if (positive.isComplete() && (!solutions.isEmpty() || meetsGivens(positive, meter))) {
        solutions.add(positive);
      }
    }
  }

  private boolean meetsGivens(Assignment positive, Meter meter) {
    return formula.theory().givens().stream()
        .allMatch(given -> meter.holds(given.constraint(), positive.view()));
  }

  boolean isEmpty() {
    return solutions.isEmpty();
  }

  void add(Assignment solution) {
    solutions.add(solution);
  }

  /** Surely a solution. */
  Assignment first() {
    return solutions.get(0);
  }

  /**
   * Each in turn, and after those one of the witnesses. In a collapsed model it may be no solution.
   */
  Assignment next(List<Witness> witnesses) {
    return turn < solutions.size() || witnesses.isEmpty()
        ? solutions.get(turn++ % solutions.size())
        : witnesses.get(random.nextInt(witnesses.size())).assignment();
  }

  /** The fullest positive example, filled up at random. */
  Assignment guess() {
    int[] known =
        positives.stream()
            .max(Comparator.comparingLong(positive -> positive.assigned().count()))
            .map(Assignment::toArray)
            .orElseGet(this::blank);
    return filled(known, domain -> domain.value(random.nextInt(domain.size())));
  }

  /** All variables at their least value, and all at their greatest. */
  List<Assignment> extremes() {
    return List.of(filled(blank(), Domain::min), filled(blank(), Domain::max));
  }

  private int[] blank() {
    return Assignment.blank(formula.vocabulary().size());
  }

  private Assignment filled(int[] values, ToIntFunction<Domain> choice) {
    for (int variable = 0; variable < values.length; variable++) {
      if (values[variable] == Assignment.MISSING) {
        values[variable] = choice.applyAsInt(formula.vocabulary().domain(variable));
      }
    }
    return Assignment.of(values);
  }
}
