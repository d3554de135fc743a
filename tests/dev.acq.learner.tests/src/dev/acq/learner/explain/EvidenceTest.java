package dev.acq.learner.explain;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.core.problem.Rules;
import dev.acq.learner.Learned;
import dev.acq.learner.Learner;
import dev.acq.learner.Status;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.compare.VersionSpaces;
import dev.acq.testing.BruteForce;
import dev.acq.testing.RandomProblems;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Replays each explanation by brute force: alone, and with each of its members left out. */
class EvidenceTest {
  private static final int SEEDS = 120;

  /** The members of some evidence, as a model that can be replayed. */
  private record Excerpt(List<Integer> examples, List<Integer> givens, List<String> rules) {
    static Excerpt of(Evidence evidence) {
      return new Excerpt(evidence.examples(), evidence.givens(), evidence.rules());
    }

    List<Excerpt> eachWithOneLess() {
      List<Excerpt> smaller = new ArrayList<>();
      examples.forEach(each -> smaller.add(new Excerpt(without(examples, each), givens, rules)));
      givens.forEach(each -> smaller.add(new Excerpt(examples, without(givens, each), rules)));
      rules.forEach(each -> smaller.add(new Excerpt(examples, givens, without(rules, each))));
      return smaller;
    }

    BruteForce replay(Problem problem) {
      return new BruteForce(
          new Problem(
              problem.constraints(),
              problem.candidates(),
              givens.stream().map(problem.givens()::get).toList(),
              Rules.of(rulesOf(problem).stream().filter(r -> rules.contains(r.name())).toList()),
              examples.stream().map(problem.examples()::get).toList()));
    }
  }

  @ParameterizedTest
  @EnumSource(Inference.class)
  void evidenceFixesItsCandidateAndNoMemberCanBeSpared(Inference level) {
    int explained = 0;
    int withRules = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      Problem problem = withSeveralRuleNames(RandomProblems.of(seed));
      Learned learned = Learner.learn(problem, level, NEVER);
      Reasons reasons = new Reasons(learned);
      for (int id : learned.fixed().stream().toArray()) {
        Evidence evidence = ((Reason.Fixed) reasons.of(id, budget())).evidence();
        String where = "seed " + seed + ", candidate " + id + ", " + evidence;
        assertTrue(evidence.minimal(), where);
        assertTrue(Excerpt.of(evidence).replay(problem).fixed(evidence.level()).get(id), where);
        for (Excerpt smaller : Excerpt.of(evidence).eachWithOneLess()) {
          assertFalse(smaller.replay(problem).fixed(evidence.level()).get(id), where + smaller);
        }
        assertEquals(
            Excerpt.of(evidence).replay(problem).clauses(),
            evidence.clauses().stream().map(clause -> clause.candidates().toBitSet()).toList(),
            where);
        explained++;
        withRules += evidence.steps().isEmpty() ? 0 : 1;
      }
    }
    assertTrue(explained > 50, "only " + explained + " were explained");
    assertEquals(level != Inference.CLAUSES, withRules > 0);
  }

  @ParameterizedTest
  @EnumSource(
      value = Inference.class,
      names = {"CLAUSES", "ENTAILMENT"})
  void excludedAndOpenCandidatesComeWithTheirExamples(Inference level) {
    Set<Class<?>> doubts = new HashSet<>();
    for (int seed = 0; seed < SEEDS; seed++) {
      Problem problem = RandomProblems.of(seed);
      BruteForce truth = new BruteForce(problem);
      Reasons reasons = new Reasons(Learner.learn(problem, level, NEVER));
      for (Candidate candidate : problem.candidates()) {
        Reason reason = reasons.of(candidate.id(), budget());
        Predicate<Assignment> violates = candidate.constraint()::isViolatedBy;
        if (reason instanceof Reason.Excluded excluded) {
          assertEquals(
              problem.examples().stream()
                  .filter(each -> each.label() == Label.POSITIVE && violates.test(each.values()))
                  .toList(),
              excluded.violators().stream().map(problem.examples()::get).toList());
        } else if (reason instanceof Reason.Open open) {
          List<Assignment> witnesses = truth.solutions().stream().filter(violates).toList();
          doubts.add(open.doubt().getClass());
          if (open.doubt() instanceof Reason.Witness witness) {
            assertTrue(witnesses.contains(witness.values()), "seed " + seed);
          } else {
            assertEquals(List.of(), witnesses, "seed " + seed);
            assertEquals(
                truth.solutions().isEmpty() ? new Reason.NoSolutions() : new Reason.Entailed(),
                open.doubt());
          }
        }
      }
    }
    assertTrue(doubts.contains(Reason.Witness.class));
    assertEquals(level == Inference.CLAUSES, doubts.contains(Reason.Entailed.class));
  }

  @Test
  void aCoreHasNoSolutionAndGetsOneWithAnyMemberLeftOut() {
    int cores = 0;
    for (int seed = 0; seed < 600; seed++) {
      Problem problem = RandomProblems.of(seed);
      Optional<Evidence> core =
          new Reasons(Learner.learn(problem, Inference.ENTAILMENT, NEVER))
              .unsatisfiability(budget());
      assertEquals(new BruteForce(problem).solutions().isEmpty(), core.isPresent());
      if (core.isPresent()) {
        cores++;
        assertEquals(List.of(), Excerpt.of(core.get()).replay(problem).solutions());
        for (Excerpt smaller : Excerpt.of(core.get()).eachWithOneLess()) {
          assertFalse(smaller.replay(problem).solutions().isEmpty(), "seed " + seed);
        }
      }
    }
    assertTrue(cores >= 3, "only " + cores + " cores");
  }

  @Test
  void theCoreOfANetworkIsMinimal() {
    int cores = 0;
    for (int seed = 0; seed < 60; seed++) {
      Problem problem = RandomProblems.of(seed).withExamples(List.of());
      Learned learned = Learner.learn(problem, Inference.CLAUSES, NEVER);
      Optional<Core> core = new Reasons(learned).coreOf(learned.space().alive(), budget());
      assertEquals(!hasSolution(problem, learned.learnedNetwork()), core.isPresent());
      if (core.isPresent()) {
        cores++;
        List<Constraint> members = new ArrayList<>();
        core.get().givens().forEach(id -> members.add(problem.givens().get(id).constraint()));
        core.get()
            .candidates()
            .forEach(id -> members.add(problem.candidates().get(id).constraint()));
        assertFalse(hasSolution(problem, members));
        members.forEach(each -> assertTrue(hasSolution(problem, without(members, each))));
      }
    }
    assertTrue(cores > 10);
  }

  @Test
  void withoutBudgetEvidenceStillSufficesAndSaysThatItMayNotBeMinimal() {
    int cut = 0;
    for (int seed = 0; seed < 40; seed++) {
      Problem problem = RandomProblems.planted(seed).problem();
      Learned learned = Learner.learn(problem, Inference.ENTAILMENT, NEVER);
      for (int id : learned.fixed().stream().toArray()) {
        Evidence evidence =
            ((Reason.Fixed) new Reasons(learned).of(id, Budget.of(0, NEVER))).evidence();
        assertTrue(Excerpt.of(evidence).replay(problem).fixed(Inference.ENTAILMENT).get(id));
        assertFalse(evidence.minimal());
        cut++;
      }
    }
    assertTrue(cut > 0);
  }

  @Test
  void examplesThatAddNothingCanAllGoAndTheOthersAccountForTheExclusions() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Problem problem = RandomProblems.planted(seed).problem();
      Learned learned = Learner.learn(problem, Inference.ENTAILMENT, NEVER);
      Reasons reasons = new Reasons(learned);
      List<Example> useful = new ArrayList<>();
      int excluded = 0;
      for (int position = 0; position < problem.examples().size(); position++) {
        Contribution contribution = reasons.contribution(position, budget());
        if (contribution instanceof Contribution.Excludes positive
            && !positive.excluded().isEmpty()) {
          useful.add(problem.examples().get(position));
          excluded += positive.excluded().size();
          BitSet revived =
              new BruteForce(
                      problem.withExamples(
                          without(problem.examples(), useful.get(useful.size() - 1))))
                  .alive();
          revived.andNot(learned.space().alive());
          assertEquals(revived.stream().boxed().toList(), positive.alone());
        } else if (contribution instanceof Contribution.Demands) {
          useful.add(problem.examples().get(position));
        }
      }
      VersionSpace rest = VersionSpace.of(problem.withExamples(useful), NEVER);
      assertTrue(VersionSpaces.areEqual(learned.space(), rest, NEVER), "seed " + seed);
      assertEquals(learned.count(Status.EXCLUDED), excluded);
    }
  }

  private static boolean hasSolution(Problem problem, List<Constraint> network) {
    return BruteForce.assignments(problem.vocabulary()).stream()
        .anyMatch(row -> network.stream().noneMatch(each -> each.isViolatedBy(row)));
  }

  private static Problem withSeveralRuleNames(Problem problem) {
    List<GroundRule> rules =
        rulesOf(problem).stream()
            .map(r -> new GroundRule("r" + r.premises().get(0) % 3, r.premises(), r.conclusion()))
            .toList();
    return new Problem(
        problem.constraints(),
        problem.candidates(),
        problem.givens(),
        Rules.of(rules),
        problem.examples());
  }

  private static List<GroundRule> rulesOf(Problem problem) {
    BitSet all = new BitSet();
    all.set(0, problem.candidates().size());
    Set<GroundRule> rules = new LinkedHashSet<>();
    all.stream().forEach(id -> problem.rules().withPremise(id, all, all, NEVER, rules::add));
    return List.copyOf(rules);
  }

  private static <T> List<T> without(List<T> items, T item) {
    return items.stream().filter(each -> !each.equals(item)).toList();
  }

  private static Budget budget() {
    return Budget.of(Reasons.DEFAULT_STEPS, NEVER);
  }
}
