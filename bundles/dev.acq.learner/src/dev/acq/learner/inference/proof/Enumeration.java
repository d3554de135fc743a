package dev.acq.learner.inference.proof;

import dev.acq.core.Domain;
import dev.acq.learner.inference.proof.Lemma.Atom;
import dev.acq.learner.inference.proof.Lemma.Premise;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Decides a lemma by backtracking over its variables, those of the conclusion first. */
final class Enumeration {
  /** What the search came to. */
  enum Result {
    TRUE,
    FALSE,
    TOO_LARGE
  }

  private final Lemma lemma;
  private final Meter meter;
  private final int[] order;
  private final int[] values;
  // At index n, the premises that the first n variables in order suffice to test.
  private final List<List<Premise>> testable = new ArrayList<>();
  private long allowance;

  private Enumeration(Lemma lemma, long allowance, Meter meter) {
    this.lemma = lemma;
    this.allowance = allowance;
    this.meter = meter;
    values = new int[lemma.domains().size()];
    order =
        IntStream.concat(
                IntStream.of(lemma.conclusion().scope()), IntStream.range(0, values.length))
            .distinct()
            .toArray();
    int[] needed = new int[order.length];
    testable.add(new ArrayList<>());
    for (int depth = 0; depth < order.length; depth++) {
      needed[order[depth]] = depth + 1;
      testable.add(new ArrayList<>());
    }
    for (Premise premise : lemma.premises()) {
      IntStream variables =
          premise.alternatives().stream()
              .flatMap(List::stream)
              .flatMapToInt(atom -> IntStream.of(atom.scope()));
      testable.get(variables.map(variable -> needed[variable]).max().orElse(0)).add(premise);
    }
  }

  /** Gives up after about so many evaluations. */
  static Result decide(Lemma lemma, long allowance, Meter meter) {
    return new Enumeration(lemma, allowance, meter).search(0);
  }

  private Result search(int depth) {
    if (depth == lemma.conclusion().scope().length && holds(lemma.conclusion())) {
      return Result.TRUE;
    }
    for (Premise premise : testable.get(depth)) {
      if (!holds(premise)) {
        return Result.TRUE;
      }
    }
    if (depth == order.length) {
      return Result.FALSE;
    }
    Domain domain = lemma.domains().get(order[depth]);
    Result result = Result.TRUE;
    for (int position = 0; position < domain.size() && result == Result.TRUE; position++) {
      values[order[depth]] = domain.value(position);
      result = --allowance < 0 ? Result.TOO_LARGE : search(depth + 1);
    }
    return result;
  }

  private boolean holds(Premise premise) {
    for (List<Atom> alternative : premise.alternatives()) {
      int held = 0;
      while (held < alternative.size() && holds(alternative.get(held))) {
        held++;
      }
      if (held == alternative.size()) {
        return true;
      }
    }
    return false;
  }

  private boolean holds(Atom atom) {
    int work = Math.max(1, atom.scope().length - 1);
    allowance -= work;
    meter.tick(work);
    return atom.holds(values);
  }
}
