package dev.acq.learner;

import static dev.acq.core.Cancellation.NEVER;
import static dev.acq.core.term.Comparison.AT_MOST;
import static dev.acq.core.term.Comparison.EQUAL;
import static dev.acq.core.term.Comparison.LESS;
import static dev.acq.core.term.Comparison.UNEQUAL;
import static dev.acq.core.term.Terms.apply;
import static dev.acq.core.term.Terms.compare;
import static dev.acq.core.term.Terms.integer;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Problem;
import dev.acq.core.problem.Rules;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.testing.RandomProblems;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Entailment under the default budget on models whose answer is known, though they are too large
 * for brute force.
 */
class LargeModelsTest {
  private final List<Term> givens = new ArrayList<>();
  private final List<Term> entailed = new ArrayList<>();
  private final List<Term> open = new ArrayList<>();

  @Test
  void theRedundantDistancesOfAGolombRuler() {
    for (int a = 0; a < 7; a++) {
      for (int b = a + 1; b < 7; b++) {
        (b == a + 1 ? givens : entailed).add(compare(x(a), LESS, x(b)));
        for (int c = b + 1; c < 7; c++) {
          open.add(compare(distance(a, b), UNEQUAL, distance(b, c)));
          for (int d = c + 1; d < 7; d++) {
            givens.add(compare(distance(a, b), UNEQUAL, distance(c, d)));
            entailed.add(compare(distance(a, c), UNEQUAL, distance(b, d)));
            entailed.add(compare(distance(a, d), UNEQUAL, distance(b, c)));
          }
        }
      }
    }
    assertDecided(learn(7, Domain.range(0, 200)));
  }

  @Test
  void offsetsOnAWideRange() {
    for (int task = 0; task < 5; task++) {
      givens.add(startsAfter(task + 1, task, 1000));
      entailed.add(startsAfter(task + 1, 0, 1000 * task + 999));
      open.add(startsAfter(task + 1, 0, 1000 * task + 1001));
      open.add(compare(apply(Operator.MOD, x(task), integer(977)), UNEQUAL, integer(5)));
    }
    entailed.add(compare(x(0), AT_MOST, integer(995_000)));
    open.add(compare(x(0), LESS, integer(995_000)));
    assertDecided(learn(6, Domain.range(0, 1_000_000)));
  }

  @Test
  void countsOverManyCells() {
    for (int week = 0; week < 4; week++) {
      givens.add(compare(nights(7 * week, 7 * week + 7), AT_MOST, integer(2)));
    }
    givens.add(compare(nights(28, 200), AT_MOST, integer(20)));
    for (int most = 1; most < 12; most++) {
      (most < 8 ? open : entailed).add(compare(nights(0, 28), AT_MOST, integer(most)));
      (most < 5 ? open : entailed).add(compare(nights(28, 200), AT_MOST, integer(15 + most)));
    }
    assertDecided(learn(200, Domain.range(1, 3)));
  }

  @Test
  void aVariableThatHoldsAWeightedSum() {
    List<Term> prices = new ArrayList<>();
    for (int item = 1; item <= 10; item++) {
      givens.add(compare(x(item), AT_MOST, integer(50)));
      prices.add(apply(Operator.MULTIPLY, integer(item * item + 1), x(item)));
    }
    givens.add(compare(new Term.Apply(Operator.SUM, prices), EQUAL, x(0)));
    for (int limit = 1000; limit < 30_000; limit += 1000) {
      (limit < 395 * 50 ? open : entailed).add(compare(x(0), AT_MOST, integer(limit)));
    }
    assertDecided(learn(11, Domain.range(0, 100_000)));
  }

  @Test
  void aLongChain() {
    for (int low = 0; low < 120; low++) {
      for (int high = low + 1; high < 120; high++) {
        (high == low + 1 ? givens : entailed).add(compare(x(low), AT_MOST, x(high)));
        open.add(compare(x(low), UNEQUAL, x(high)));
      }
    }
    assertDecided(learn(120, Domain.range(1, 1000)));
  }

  @Test
  void aHopelessProofIsGivenUpCheaply() {
    // Twelve pigeons, disguised, do not fit eleven holes; so the last variable cannot forbid the
    // twelfth hole.
    for (int a = 0; a < 12; a++) {
      givens.add(compare(x(a), AT_MOST, x(12)));
      for (int b = a + 1; b < 12; b++) {
        givens.add(compare(distance(a, b), UNEQUAL, integer(0)));
      }
    }
    entailed.add(compare(x(12), EQUAL, integer(12)));
    open.add(compare(x(0), LESS, x(1)));
    Learned learned = learn(13, Domain.range(1, 12));
    assertEquals(List.of(0), learned.undecided().stream().boxed().toList());
    assertFalse(learned.isExhaustive());
    assertTrue(learned.steps() < Learner.DEFAULT_BUDGET / 50, learned.steps() + " steps");
  }

  private Learned learn(int variables, Domain domain) {
    Constraints constraints = new Constraints(RandomProblems.integers(variables, domain));
    List<Candidate> candidates = new ArrayList<>();
    List.of(entailed, open)
        .forEach(
            terms ->
                terms.forEach(
                    term ->
                        candidates.add(
                            new Candidate(candidates.size(), constraints.of(term), null))));
    List<Given> known =
        IntStream.range(0, givens.size())
            .mapToObj(id -> new Given(id, constraints.of(givens.get(id)), null))
            .toList();
    return Learner.learn(
        new Problem(constraints, candidates, known, Rules.NONE, List.of()),
        Inference.ENTAILMENT,
        NEVER);
  }

  private void assertDecided(Learned learned) {
    assertEquals("{}", learned.undecided().toString(), learned.steps() + " steps");
    assertEquals(
        IntStream.range(0, entailed.size()).boxed().toList(),
        learned.fixed().stream().boxed().toList());
    for (int id : learned.open().stream().toArray()) {
      Assignment witness = learned.witness(id).orElseThrow();
      Constraint candidate = learned.problem().candidates().get(id).constraint();
      assertTrue(candidate.isViolatedBy(witness));
      assertTrue(
          learned.problem().givens().stream()
              .noneMatch(given -> given.constraint().isViolatedBy(witness)));
    }
  }

  private static Term x(int index) {
    return new Term.Var(Sort.INTEGER, index);
  }

  private static Term distance(int a, int b) {
    return apply(Operator.ABS, apply(Operator.SUBTRACT, x(a), x(b)));
  }

  private static Term startsAfter(int later, int earlier, int gap) {
    return compare(apply(Operator.ADD, x(earlier), integer(gap)), AT_MOST, x(later));
  }

  private static Term nights(int from, int to) {
    return new Term.Apply(
        Operator.COUNT,
        IntStream.range(from, to).mapToObj(day -> compare(x(day), EQUAL, integer(2))).toList());
  }
}
