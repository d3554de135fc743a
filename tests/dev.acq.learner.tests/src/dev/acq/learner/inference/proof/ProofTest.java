package dev.acq.learner.inference.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Domain;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Terms;
import dev.acq.solver.sat.Meter;
import dev.acq.testing.BruteForce;
import dev.acq.testing.RandomProblems;
import dev.acq.testing.RandomTerms;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProofTest {
  private static final int SEEDS = 3 * Integer.getInteger("acq.seeds", 300);

  @Test
  void enumerationDecidesALemmaAndLinearArithmeticProvesOnlyTrueOnes() {
    int proven = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed * 7919L);
      Vocabulary vocabulary = RandomProblems.vocabulary(random);
      RandomTerms terms = new RandomTerms(vocabulary, random);
      Constraints constraints = new Constraints(vocabulary);
      Supplier<Constraint> any = () -> constraints.of(terms.condition(random.nextInt(3)));
      List<List<Constraint>> known =
          Stream.generate(() -> Stream.generate(any).limit(random.nextInt(1, 3)).toList())
              .limit(3)
              .toList();
      Constraint goal = Constraint.of(any.get().parts().get(0));
      if (known.stream()
          .anyMatch(
              each -> each.get(0).parts().stream().allMatch(part -> part.scope().length == 0))) {
        continue;
      }
      Premises premises = new Premises();
      known.forEach(premises::add);
      int[] all = IntStream.range(0, vocabulary.size()).toArray();
      List<Domain> domains = vocabulary.variables().stream().map(Variable::domain).toList();
      Lemma lemma =
          new Lemma(
              domains, premises.on(all, Meter.free()), new Lemma.Atom(goal.parts().get(0), all));
      boolean follows = follows(vocabulary, known, goal);
      assertEquals(
          follows,
          Enumeration.decide(lemma, Long.MAX_VALUE, Meter.free()) == Enumeration.Result.TRUE,
          "seed " + seed);
      if (LinearProof.proves(lemma, Meter.free())) {
        assertTrue(follows, "seed " + seed);
        proven++;
      }
    }
    assertTrue(proven > SEEDS / 10);
  }

  @Test
  void chainsOfComparisonsProveOnlyWhatFollows() {
    Vocabulary vocabulary = RandomProblems.integers(4, Domain.range(1, 4));
    Constraints constraints = new Constraints(vocabulary);
    int proven = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed * 7919L);
      Supplier<Constraint> any =
          () -> {
            int[] pair = random.ints(0, 4).distinct().limit(2).toArray();
            Comparison comparison = Comparison.values()[random.nextInt(6)];
            return constraints.of(
                Terms.compare(
                    Terms.variable(vocabulary, pair[0]),
                    comparison,
                    Terms.variable(vocabulary, pair[1])));
          };
      List<Constraint> known = Stream.generate(any).limit(4).toList();
      LocalProver prover = new LocalProver(vocabulary);
      known.forEach(prover::assume);
      Constraint goal = any.get();
      if (prover.followsByOrder(goal, Meter.free()) && !known.contains(goal)) {
        assertTrue(
            follows(vocabulary, known.stream().map(List::of).toList(), goal), "seed " + seed);
        proven++;
      }
    }
    assertTrue(proven > SEEDS / 10);
  }

  private static boolean follows(
      Vocabulary vocabulary, List<List<Constraint>> disjunctions, Constraint goal) {
    return BruteForce.assignments(vocabulary).stream()
        .filter(goal::isViolatedBy)
        .allMatch(
            row ->
                disjunctions.stream()
                    .anyMatch(each -> each.stream().allMatch(one -> one.isViolatedBy(row))));
  }
}
