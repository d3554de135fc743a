package dev.acq.learner.inference.proof;

import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.core.term.Comparison;
import dev.acq.solver.sat.Meter;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Proves constraints, part by part, from what is known about their own variables and a few around
 * them.
 */
public final class LocalProver {
  private static final int WIDEST_SCOPE = 64;
  private static final int WIDEST_EXTENDED_SCOPE = 3;
  private static final int MOST_EXTENSIONS = 12;
  private static final int MOST_TOTALS = 3;
  private static final int ENUMERATED = 4000;
  private static final int TUPLES_AT_LAST = 10_000;

  private final Vocabulary vocabulary;
  private final Set<Part> known = new HashSet<>();
  private final Premises premises = new Premises();
  private final Orders orders;
  private final Map<Lemma, Boolean> lemmas = new HashMap<>();

  public LocalProver(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.orders = new Orders(vocabulary.size());
  }

  public void assume(Constraint constraint) {
    for (Part part : constraint.parts()) {
      if (known.add(part)) {
        premises.add(List.of(Constraint.of(part)));
        part.relation()
            .comparison()
            .ifPresent(comparison -> orders.assume(part.scope()[0], comparison, part.scope()[1]));
      }
    }
  }

  /** Assumes that at least one of these holds. */
  public void assumeAny(List<Constraint> constraints) {
    premises.add(constraints);
  }

  /**
   * Whether each part is assumed or follows from a chain of comparisons. Far cheaper than {@link
   * #proves}.
   */
  public boolean followsByOrder(Constraint constraint, Meter meter) {
    for (Part part : constraint.parts()) {
      meter.tick(1);
      Optional<Comparison> comparison = part.relation().comparison();
      boolean chained =
          comparison.isPresent()
              && orders.followsByChain(part.scope()[0], comparison.get(), part.scope()[1], meter);
      if (!chained && !known.contains(part)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether it finds a proof within the variables of each part or, if {@code wide}, these and one
   * more or those of a total.
   */
  public boolean proves(Constraint constraint, boolean wide, Meter meter) {
    for (Part part : constraint.parts()) {
      if (!known.contains(part)
          && !provesWithin(part, part.scope(), meter)
          && !(wide && (provesWithOneMore(part, meter) || provesWithATotal(part, meter)))) {
        return false;
      }
    }
    return true;
  }

  private boolean provesWithOneMore(Part part, Meter meter) {
    int[] scope = part.scope();
    if (scope.length == 0 || scope.length > WIDEST_EXTENDED_SCOPE) {
      return false;
    }
    BitSet common = (BitSet) premises.neighboursOf(scope[0]).clone();
    for (int variable : scope) {
      common.and(premises.neighboursOf(variable));
      common.clear(variable);
    }
    // Starting between the scope's variables finds the middle of a chain first.
    return IntStream.concat(
            common.stream().filter(each -> each > scope[0]),
            common.stream().filter(each -> each < scope[0]))
        .limit(MOST_EXTENSIONS)
        .anyMatch(extra -> provesWithin(part, union(scope, extra), meter));
  }

  private boolean provesWithATotal(Part part, Meter meter) {
    return IntStream.of(part.scope())
        .boxed()
        .flatMap(variable -> premises.wideScopesOf(variable).stream())
        .distinct()
        .limit(MOST_TOTALS)
        .anyMatch(scope -> provesWithin(part, union(part.scope(), scope), meter));
  }

  private static int[] union(int[] scope, int... more) {
    return IntStream.concat(IntStream.of(scope), IntStream.of(more)).sorted().distinct().toArray();
  }

  private boolean provesWithin(Part part, int[] variables, Meter meter) {
    if (variables.length > WIDEST_SCOPE || !meter.tick(30)) {
      return false;
    }
    Lemma lemma =
        new Lemma(
            Arrays.stream(variables).mapToObj(vocabulary::domain).toList(),
            premises.on(variables, meter),
            new Lemma.Atom(part, variables));
    boolean proven = lemmas.computeIfAbsent(lemma, key -> decide(key, meter));
    if (!proven && !meter.isRunning()) {
      // It may have failed only for want of steps.
      lemmas.remove(lemma);
    }
    return proven;
  }

  private static boolean decide(Lemma lemma, Meter meter) {
    Enumeration.Result result = Enumeration.decide(lemma, ENUMERATED, meter);
    if (result != Enumeration.Result.TOO_LARGE) {
      return result == Enumeration.Result.TRUE;
    }
    double tuples = lemma.domains().stream().mapToDouble(Domain::size).reduce(1, (a, b) -> a * b);
    return LinearProof.proves(lemma, meter)
        || (tuples <= TUPLES_AT_LAST
            && Enumeration.decide(lemma, Long.MAX_VALUE, meter) == Enumeration.Result.TRUE);
  }
}
