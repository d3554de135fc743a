package dev.acq.predictor.conjectures;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraints;
import dev.acq.predictor.ConjectureLister;
import dev.acq.predictor.PredictiveProgram;
import dev.acq.predictor.RandomTables;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.mining.Mined;
import dev.acq.predictor.mining.Target;
import dev.acq.testing.BruteForce;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ImplicationFilterTest {
  @Test
  void keepsExactlyWhatTheEarlierOnesDoNotImply() {
    int dropped = 0;
    for (int seed = 0; seed < 100; seed++) {
      Random random = new Random(seed);
      Vocabulary vocabulary = RandomTables.vocabulary(random);
      List<Conjecture> conjectures =
          Stream.generate(() -> conjecture(vocabulary, random)).limit(15).toList();
      Constraints constraints = new Constraints(vocabulary);
      List<Assignment> solutions = new ArrayList<>(BruteForce.assignments(vocabulary));
      List<Conjecture> expected = new ArrayList<>();
      for (Conjecture conjecture : conjectures) {
        if (solutions.removeIf(conjecture.constraint(constraints)::isViolatedBy)) {
          expected.add(conjecture);
        }
      }
      ImplicationFilter filter = new ImplicationFilter(conjectures);
      assertEquals(
          expected,
          conjectures.stream()
              .filter(each -> filter.addUnlessImplied(each, Cancellation.NEVER))
              .toList(),
          "seed " + seed);
      dropped += conjectures.size() - expected.size();
    }
    assertTrue(dropped > 100 && dropped < 1400, dropped + " dropped");
  }

  @Test
  void theListedExactConjecturesHaveTheSolutionsOfAllThatWereMined() {
    int implied = 0;
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      Vocabulary vocabulary = RandomTables.vocabulary(random);
      List<Assignment> rows =
          RandomTables.rows(vocabulary, 4 + random.nextInt(19), seed % 2 * 0.2, random);
      MiningSettings settings = RandomTables.settings(random);
      List<Column> columns =
          vocabulary.variables().stream().map(variable -> new Column(variable, rows)).toList();
      List<Conjecture> mined =
          columns.stream()
              .flatMap(
                  column ->
                      Mined.of(
                          columns,
                          new Target(column, column.knownRows(), settings, 1),
                          settings,
                          Cancellation.NEVER)
                          .exact()
                          .stream())
              .toList();

      ConjectureList list =
          new ConjectureLister(
                  new PredictiveProgram(vocabulary, rows, settings, List.of()),
                  activity -> {},
                  Cancellation.NEVER)
              .all();

      List<Assignment> solutions = solutions(list.exact(), vocabulary);
      assertEquals(solutions(mined, vocabulary), solutions, "seed " + seed);
      assertTrue(
          solutions.containsAll(rows.stream().filter(Assignment::isComplete).toList()),
          "seed " + seed);
      assertTrue(
          list.exact().stream()
              .allMatch(each -> each.conclusion().size() <= settings.conclusions()));
      implied += list.implied();
    }
    assertTrue(implied > 100);
  }

  private static List<Assignment> solutions(List<Conjecture> conjectures, Vocabulary vocabulary) {
    Constraints constraints = new Constraints(vocabulary);
    List<Assignment> solutions = new ArrayList<>(BruteForce.assignments(vocabulary));
    conjectures.forEach(each -> solutions.removeIf(each.constraint(constraints)::isViolatedBy));
    return solutions;
  }

  private static Conjecture conjecture(Vocabulary vocabulary, Random random) {
    List<Condition> conditions =
        random
            .ints(0, vocabulary.size())
            .distinct()
            .limit(2 + random.nextInt(2))
            .mapToObj(variable -> condition(vocabulary.variable(variable), random))
            .toList();
    return new Conjecture(
        conditions.subList(1, conditions.size()), conditions.subList(0, 1), 1, 1, 0, 0);
  }

  private static Condition condition(Variable variable, Random random) {
    Domain domain = variable.domain();
    Condition.Kind kind =
        Condition.Kind.values()[random.nextInt(domain.isOrdered() && domain.size() > 2 ? 4 : 2)];
    int named = kind == Condition.Kind.AMONG ? 1 + random.nextInt(2) : 1;
    return new Condition(
        variable.index(),
        domain,
        kind,
        random.ints(0, domain.size()).distinct().limit(named).mapToObj(domain::value).toList());
  }
}
