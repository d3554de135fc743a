package dev.acq.learner.count;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Budget;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Problem;
import dev.acq.core.problem.Rules;
import dev.acq.learner.Learned;
import dev.acq.learner.Learner;
import dev.acq.learner.Status;
import dev.acq.testing.BruteForce;
import dev.acq.testing.RandomProblems;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ModelCounterTest {
  @ParameterizedTest
  @EnumSource(Inference.class)
  void theCountAgreesWithEnumeration(Inference level) {
    int counted = 0;
    for (int seed = 0; seed < 150; seed++) {
      Problem problem = RandomProblems.of(seed);
      Learned learned = Learner.learn(problem, level, NEVER);
      if (learned.count(Status.OPEN) <= 12) {
        BruteForce truth = new BruteForce(problem);
        List<GroundRule> rules = level == Inference.CLAUSES ? List.of() : truth.rules();
        assertEquals(
            new ModelCount(
                enumerate(truth.clauses(), rules, learned.fixed(), learned.open()), true),
            ModelCounter.count(learned, NEVER),
            "seed " + seed);
        counted++;
      }
    }
    assertTrue(counted > 100);
  }

  @Test
  void aStoppedCountIsAMarkedUpperBound() {
    int bounds = 0;
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed * 7919L);
      List<BitSet> clauses = new ArrayList<>();
      List<GroundRule> rules = new ArrayList<>();
      for (int i = random.nextInt(1, 14); i > 0; i--) {
        BitSet clause = new BitSet();
        random.ints(random.nextInt(1, 7), 0, 11).forEach(clause::set);
        clauses.add(clause);
        List<Integer> premises = random.ints(2, 0, 11).distinct().boxed().toList();
        if (seed % 2 == 0) {
          rules.add(new GroundRule("r", premises, random.nextInt(11)));
        }
      }
      BigInteger models = enumerate(clauses, rules, new BitSet(), first(11));
      assertEquals(new ModelCount(models, true), count(clauses, rules, 11, Long.MAX_VALUE));
      ModelCount bound = count(clauses, rules, 11, random.nextInt(60));
      int excess = bound.models().compareTo(models);
      assertTrue(bound.exact() ? excess == 0 : excess >= 0, "seed " + seed);
      bounds += bound.exact() ? 0 : 1;
    }
    assertTrue(bounds > 50);
  }

  @Test
  void componentsAndTheCacheMakeLargeCountsExact() {
    List<BitSet> path = new ArrayList<>();
    BigInteger[] fibonacci = {BigInteger.ONE, BigInteger.TWO};
    for (int atom = 1; atom < 200; atom++) {
      path.add(new BitSet());
      path.get(atom - 1).set(atom - 1, atom + 1);
      fibonacci = new BigInteger[] {fibonacci[1], fibonacci[0].add(fibonacci[1])};
    }
    assertEquals(
        new ModelCount(fibonacci[1].shiftLeft(100_000), true),
        count(path, List.of(), 100_200, ModelCounter.DEFAULT_STEPS));
  }

  @Test
  void rulesThatAreTooManyToGroundGiveABound() {
    List<GroundRule> rules = new ArrayList<>();
    for (int premise = 0; premise < 300; premise++) {
      for (int conclusion = 0; conclusion < 300; conclusion++) {
        rules.add(new GroundRule("r", List.of(premise), conclusion));
      }
    }
    ModelCount count = count(List.of(), rules, 300, ModelCounter.DEFAULT_STEPS);
    assertFalse(count.exact());
    assertTrue(count.models().compareTo(BigInteger.TWO) >= 0);
  }

  private static ModelCount count(
      List<BitSet> clauses, List<GroundRule> rules, int atoms, long steps) {
    return ModelCounter.count(
        clauses.stream().map(clause -> clause.stream().toArray()).iterator(),
        Rules.of(rules),
        new BitSet(),
        first(atoms),
        Budget.of(steps, NEVER));
  }

  private static BitSet first(int atoms) {
    BitSet set = new BitSet();
    set.set(0, atoms);
    return set;
  }

  private static BigInteger enumerate(
      List<BitSet> clauses, List<GroundRule> rules, BitSet fixed, BitSet open) {
    int[] atoms = open.stream().toArray();
    long models = 0;
    for (int mask = 0; mask < 1 << atoms.length; mask++) {
      BitSet model = (BitSet) fixed.clone();
      for (int i = 0; i < atoms.length; i++) {
        model.set(atoms[i], (mask >> i & 1) == 1);
      }
      if (clauses.stream().allMatch(model::intersects)
          && rules.stream()
              .allMatch(
                  r -> model.get(r.conclusion()) || !r.premises().stream().allMatch(model::get))) {
        models++;
      }
    }
    return BigInteger.valueOf(models);
  }
}
