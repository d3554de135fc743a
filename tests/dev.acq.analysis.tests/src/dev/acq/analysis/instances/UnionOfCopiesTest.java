package dev.acq.analysis.instances;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.questions.ExampleText;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Label;
import dev.acq.grounder.instances.Draft;
import dev.acq.learner.Learned;
import dev.acq.learner.State;
import dev.acq.learner.Verdict;
import dev.acq.learner.questions.Question;
import dev.acq.learner.questions.Request;
import dev.acq.learner.questions.Suggestion;
import dev.acq.tables.options.TableSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds models with inputs against all networks and all assignments of each instance. */
class UnionOfCopiesTest {
  private static final int MISSING = Assignment.MISSING;

  /** A rule on pairs of places, which a partial example breaks where it has both values. */
  private record Pairwise(String source, Breach breaks) {
    boolean isBrokenBy(int[] x) {
      return IntStream.range(0, x.length * x.length)
          .anyMatch(
              code -> {
                int i = code / x.length;
                int j = code % x.length;
                return x[i] != MISSING && x[j] != MISSING && breaks.at(x, i, j);
              });
    }
  }

  private interface Breach {
    boolean at(int[] x, int i, int j);
  }

  private static final Pairwise DIFFERENT =
      new Pairwise("alldifferent(x)", (x, i, j) -> i < j && x[i] == x[j]);
  private static final List<Pairwise> POOL =
      List.of(
          DIFFERENT,
          new Pairwise(
              "all(x[i] <= x[i + 1] for i in 1..n - 1)", (x, i, j) -> j == i + 1 && x[i] > x[j]),
          new Pairwise(
              "all(x[i] != x[i + 1] for i in 1..n - 1)", (x, i, j) -> j == i + 1 && x[i] == x[j]),
          new Pairwise(
              "all(x[i] < x[i + 1] for i in 1..n - 1)", (x, i, j) -> j == i + 1 && x[i] >= x[j]),
          new Pairwise("x[1] <= x[n]", (x, i, j) -> i == 0 && j == x.length - 1 && x[i] > x[j]),
          new Pairwise("all(x[i] != i for i in 1..n)", (x, i, j) -> x[i] == i + 1),
          new Pairwise("all(x[i] <= n for i in 1..n)", (x, i, j) -> x[i] > x.length),
          new Pairwise(
              "all(x[i] != x[i + 2] for i in 1..n - 2)", (x, i, j) -> j == i + 2 && x[i] == x[j]));

  private record Labelled(boolean isPositive, int[] x) {}

  private record Case(List<Pairwise> library, boolean hasGiven, List<Labelled> examples) {
    static Case draw(Random random) {
      List<Pairwise> library = new ArrayList<>(POOL);
      Collections.shuffle(library, random);
      Case blank = new Case(library.subList(0, 5), random.nextInt(4) == 0, new ArrayList<>());
      int target = random.nextInt(32) & random.nextInt(32);
      for (int count = 1 + random.nextInt(6); count > 0; count--) {
        int[] x = random.ints(2 + random.nextInt(3), 1, 4).toArray();
        if (random.nextInt(3) == 0) {
          x[random.nextInt(x.length)] = MISSING;
        }
        blank.examples.add(new Labelled(blank.accepts(target, x) ^ (random.nextInt(12) == 0), x));
      }

      // A candidate that no instance seen can break is dropped, and the ids would shift.
      boolean hasAll =
          blank.library.stream()
              .allMatch(
                  rule ->
                      blank.examples.stream()
                          .anyMatch(
                              each ->
                                  Models.all(each.x().length, 3).stream()
                                      .anyMatch(rule::isBrokenBy)));
      return hasAll ? blank : draw(random);
    }

    String text() {
      StringBuilder text =
          new StringBuilder(
              "const n\nvar x[1..n] : 1..3\n" + (hasGiven ? "given alldifferent(x)\n" : ""));
      library.forEach(rule -> text.append("library { candidate " + rule.source() + " }\n"));
      examples.forEach(
          each ->
              text.append(
                  (each.isPositive() ? "positive" : "negative")
                      + " { x = "
                      + Models.listed(each.x())
                      + " }\n"));
      return text.toString();
    }

    int broken(int[] x) {
      return IntStream.range(0, library.size())
          .filter(id -> library.get(id).isBrokenBy(x))
          .map(id -> 1 << id)
          .sum();
    }

    boolean breaksGiven(int[] x) {
      return hasGiven && DIFFERENT.isBrokenBy(x);
    }

    boolean accepts(int network, int[] x) {
      return !breaksGiven(x) && (broken(x) & network) == 0;
    }

    /** Four places cannot all differ, whatever is missing. */
    boolean givenExplains(int[] x) {
      return breaksGiven(x) || (hasGiven && x.length == 4);
    }

    int excluded() {
      return examples.stream()
          .filter(Labelled::isPositive)
          .mapToInt(each -> broken(each.x()))
          .reduce(0, (a, b) -> a | b);
    }

    /** By the position of each negative example that teaches. */
    Map<Integer, Integer> clauses() {
      return IntStream.range(0, examples.size())
          .filter(at -> !examples.get(at).isPositive() && !givenExplains(examples.get(at).x()))
          .boxed()
          .collect(Collectors.toMap(at -> at, at -> broken(examples.get(at).x()) & ~excluded()));
    }

    List<Integer> networks() {
      return IntStream.range(0, 32)
          .filter(
              network ->
                  (network & excluded()) == 0
                      && clauses().values().stream().allMatch(clause -> (clause & network) != 0))
          .boxed()
          .toList();
    }

    /** The smallest size seen at which a network accepts what breaks one of these; else 0. */
    int smallestWitness(int candidates) {
      List<Integer> networks = networks();
      return examples.stream()
          .mapToInt(each -> each.x().length)
          .sorted()
          .filter(
              n ->
                  Models.all(n, 3).stream()
                      .anyMatch(
                          x ->
                              (broken(x) & candidates) != 0
                                  && networks.stream().anyMatch(network -> accepts(network, x))))
          .findFirst()
          .orElse(0);
    }
  }

  private static int mask(IntStream ids) {
    return ids.map(id -> 1 << id).sum();
  }

  @Test
  void statusesClausesAndConflictsAreThoseOfTheUnion() {
    Set<State> met = new HashSet<>();
    for (int seed = 0; seed < 80; seed++) {
      Case drawn = Case.draw(new Random(seed * 7919L));
      Map<Integer, Integer> clauses = drawn.clauses();
      List<Integer> conflicts =
          IntStream.range(0, drawn.examples().size())
              .filter(
                  at ->
                      drawn.examples().get(at).isPositive()
                          ? drawn.breaksGiven(drawn.examples().get(at).x())
                          : clauses.getOrDefault(at, 1) == 0)
              .boxed()
              .toList();
      for (Inference level : Inference.values()) {
        Learned learned = Models.analyze(drawn.text(), level).learned();
        String context = level + "\n" + drawn.text();
        met.add(learned.state());
        assertEquals(drawn.excluded(), mask(learned.excluded().stream()), context);
        assertEquals(conflicts, learned.space().conflicts(), context);
        clauses.forEach(
            (at, clause) ->
                assertEquals(
                    clause,
                    mask(learned.space().clauseOf(at).orElseThrow().candidates().stream()),
                    context));
        if (conflicts.isEmpty()) {
          assertFalse(learned.state().isBroken(), context);
          IntStream fixed =
              IntStream.range(0, 5)
                  .filter(id -> (drawn.excluded() >> id & 1) == 0)
                  .filter(
                      id ->
                          level == Inference.ENTAILMENT
                              ? drawn.smallestWitness(1 << id) == 0
                              : clauses.containsValue(1 << id));
          assertEquals(mask(fixed), mask(learned.fixed().stream()), context);
        }
      }
    }
    assertEquals(Set.of(State.OPEN, State.CONVERGED, State.COLLAPSED), met);
  }

  @Test
  void witnessesAndQuestionsAreOfTheSmallestInstanceThatServes() {
    Set<Integer> sizes = new HashSet<>();
    for (int seed = 0; seed < 60; seed++) {
      Case drawn = Case.draw(new Random(seed * 104_729L));
      Analysis analysis = Models.analyze(drawn.text(), Inference.ENTAILMENT);
      if (analysis.learned().state().isBroken()) {
        continue;
      }
      for (int id : analysis.learned().open().stream().toArray()) {
        String text = analysis.explainer().candidate(id, Cancellation.NEVER).text();
        Matcher witness = Pattern.compile("label: for n = (\\d), (.*)\\. If").matcher(text);
        assertTrue(witness.find(), text);
        int[] x =
            Stream.of(witness.group(2).split(", "))
                .mapToInt(each -> Integer.parseInt(each.split(" = ")[1]))
                .toArray();
        assertEquals(
            drawn.smallestWitness(1 << id),
            Integer.parseInt(witness.group(1)),
            drawn.text() + text);
        assertDiscriminates(drawn, 1 << id, x);
      }
      Suggestion next = analysis.questions().next(Request.COMPLETE, Cancellation.NEVER);
      if (next instanceof Question question) {
        assertDiscriminates(drawn, 31 & ~drawn.excluded(), question.values().toArray());
        assertTrue(
            ExampleText.of(Label.POSITIVE, question, analysis.vocabulary())
                .startsWith("positive { n = " + question.values().size() + ", x"));
        sizes.add(question.values().size());
      } else {
        assertEquals(Suggestion.None.CONVERGED, next, drawn.text());
        assertTrue(analysis.learned().open().isEmpty(), drawn.text());
      }
    }
    assertEquals(Set.of(2, 3, 4), sizes);
  }

  private static void assertDiscriminates(Case drawn, int candidates, int[] x) {
    String context = drawn.text() + Models.listed(x);
    assertEquals(drawn.smallestWitness(candidates), x.length, context);
    assertTrue(
        (drawn.broken(x) & candidates) != 0
            && drawn.networks().stream().anyMatch(network -> drawn.accepts(network, x)),
        context);
  }

  @Test
  void verdictsAreExactAtSizesSeenAndUnseen() {
    for (int seed = 0; seed < 30; seed++) {
      Random random = new Random(seed * 31L);
      Case drawn = Case.draw(random);
      Analysis analysis = Models.analyze(drawn.text(), Inference.ENTAILMENT);
      List<int[]> cases =
          IntStream.range(0, 12).mapToObj(at -> random.ints(2 + at % 4, 1, 4).toArray()).toList();
      String json =
          cases.stream()
              .map(x -> "{\"x\": " + Models.listed(x) + "}")
              .collect(Collectors.joining(",", "[", "]"));
      List<Draft> plans =
          analysis
              .model()
              .drafts()
              .read(
                  TableSource.of(Path.of("cases.json").toAbsolutePath()),
                  true,
                  (file, megabytes) -> json,
                  remark -> {},
                  Cancellation.NEVER);
      for (int at = 0; at < cases.size() && !analysis.learned().state().isBroken(); at++) {
        int[] x = cases.get(at);
        long accepting =
            drawn.networks().stream().filter(network -> drawn.accepts(network, x)).count();
        assertEquals(
            accepting == 0
                ? Verdict.NEGATIVE
                : accepting == drawn.networks().size() ? Verdict.POSITIVE : Verdict.UNKNOWN,
            InstanceSpaces.verdict(
                analysis.model().general().orElseThrow(),
                analysis.learned(),
                plans.get(at),
                Cancellation.NEVER),
            drawn.text() + Models.listed(x));
      }
    }
  }

  @Test
  void theOnlyInstanceMayHaveNoSolution() {
    Analysis analysis =
        Models.analyze(
            "const n var x[1..n] : 1..2 given alldifferent(x) library { candidate x[1] < x[n] } negative { x = [2, 1, 1] }",
            Inference.ENTAILMENT);
    assertTrue(analysis.passes());
  }
}
