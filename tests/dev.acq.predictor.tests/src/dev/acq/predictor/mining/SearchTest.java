package dev.acq.predictor.mining;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.TermPrinter;
import dev.acq.predictor.RandomTables;
import dev.acq.predictor.conjectures.Condition;
import dev.acq.predictor.conjectures.Conjecture;
import dev.acq.predictor.conjectures.MiningSettings;
import dev.acq.testing.RandomProblems;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SearchTest {
  @Test
  void findsWhatBruteForceFinds() {
    int exactOnes = 0;
    int nearOnes = 0;
    for (int seed = 0; seed < 120; seed++) {
      Random random = new Random(seed);
      Vocabulary vocabulary = RandomTables.vocabulary(random);
      // Up to three words of examples, so that classes end inside and between words.
      List<Assignment> rows =
          RandomTables.rows(
              vocabulary, 1 + random.nextInt(seed % 4 == 0 ? 190 : 30), seed % 2 * 0.2, random);
      MiningSettings settings = RandomTables.settings(random);
      List<Column> columns = columns(vocabulary, rows);
      Column column = columns.get(random.nextInt(columns.size()));
      Target target = new Target(column, column.knownRows(), settings, 1);
      Classifications classifications =
          new Classifications(columns, target, settings, Cancellation.NEVER);
      PremiseSearch search = new PremiseSearch(classifications, settings, Cancellation.NEVER);
      if (!search.isExhaustive()) {
        continue;
      }
      Set<Conjecture> found =
          Stream.concat(search.exact().stream(), search.weighable().stream())
              .map(classifications::conjecture)
              .map(
                  each ->
                      new Conjecture(
                          each.premise(), each.conclusion(), each.support(), each.hits(), 0, 0))
              .collect(Collectors.toSet());
      assertEquals(bruteForce(columns, target, rows, settings), found, "seed " + seed);
      exactOnes += search.exact().size();
      nearOnes += found.size() - search.exact().size();
    }
    assertTrue(exactOnes > 500 && nearOnes > 500, exactOnes + " exact, " + nearOnes + " near");
  }

  @Test
  void offersValuesSetsNegationsAndBounds() {
    Symbols symbols = new Symbols();
    Vocabulary.Builder builder = new Vocabulary.Builder(symbols);
    builder.declare("n", List.of(), Domain.of(Sort.INTEGER, 9, 1, 5, 2));
    builder.declare(
        "c",
        List.of(),
        Domain.unorderedSymbols(symbols.intern("r"), symbols.intern("g"), symbols.intern("b")));
    Vocabulary vocabulary = builder.build();
    List<Assignment> rows =
        IntStream.range(0, 12)
            .mapToObj(
                i ->
                    Assignment.of(
                        vocabulary.domain(0).value(i % 4), vocabulary.domain(1).value(i % 3)))
            .toList();
    List<Column> columns = columns(vocabulary, rows);
    MiningSettings pairs = new MiningSettings(1, 1, 2, false, 2, 0, variable -> true);
    BiFunction<Integer, MiningSettings, String> offered =
        (variable, settings) ->
            new Target(columns.get(variable), columns.get(variable).knownRows(), settings, 1)
                .conclusions().stream()
                    .map(each -> TermPrinter.print(each.term(), vocabulary))
                    .collect(Collectors.joining("; "));

    assertEquals(
        "n == 1; n == 2; n == 5; n == 9; n >= 2; n <= 2; n >= 5; n <= 5",
        offered.apply(0, MiningSettings.DEFAULTS));
    assertEquals(
        "c == r; c == g; c == b; c != r; c != g; c != b",
        offered.apply(1, MiningSettings.DEFAULTS));
    assertEquals(
        "c == r; c == g; c == b; c in {r, g}; c in {r, b}; c in {g, b}", offered.apply(1, pairs));
  }

  @Test
  void boundsAManyValuedVariableWhereTheTargetChanges() {
    Vocabulary.Builder builder = new Vocabulary.Builder(new Symbols());
    builder.declare("age", List.of(), Domain.range(0, 1_000_000));
    builder.declare("adult", List.of(), Domain.TRUTH);
    Vocabulary vocabulary = builder.build();
    List<Assignment> rows =
        IntStream.range(0, 100).mapToObj(age -> Assignment.of(age, age >= 17 ? 1 : 0)).toList();

    List<String> exact =
        mine(vocabulary, rows, 1).exact().stream().map(each -> each.source(vocabulary)).toList();

    assertTrue(
        exact.containsAll(List.of("age >= 17 -> adult == true", "age <= 16 -> adult == false")),
        exact.toString());
  }

  @Test
  void aWideTableExhaustsTheBudgetYetYieldsItsRule() {
    Vocabulary vocabulary = RandomProblems.integers(300, Domain.range(0, 2));
    Random random = new Random(1);
    List<Assignment> rows =
        Stream.generate(() -> Assignment.of(random.ints(300, 0, 3).toArray()))
            .limit(400)
            .map(row -> row.with(0, row.get(150) == 1 && row.get(299) == 2 ? 1 : 0))
            .toList();

    Mined mined = mine(vocabulary, rows, 0);

    assertFalse(mined.exhaustive());
    assertTrue(
        mined.voters().size() <= MiningLimits.WEIGHTED
            && mined.exact().size() <= MiningLimits.EXACT);
    assertTrue(
        mined.voters().stream()
            .map(Voter::conjecture)
            .anyMatch(
                each ->
                    each.isExact()
                        && each.conclusion().get(0).allows(1)
                        && each.premise().stream()
                            .map(Condition::variable)
                            .toList()
                            .equals(List.of(150, 299))));
  }

  private static Mined mine(Vocabulary vocabulary, List<Assignment> rows, int variable) {
    List<Column> columns = columns(vocabulary, rows);
    Column column = columns.get(variable);
    return Mined.of(
        columns,
        new Target(column, column.knownRows(), MiningSettings.DEFAULTS, 1),
        MiningSettings.DEFAULTS,
        Cancellation.NEVER);
  }

  private static List<Column> columns(Vocabulary vocabulary, List<Assignment> rows) {
    return vocabulary.variables().stream().map(variable -> new Column(variable, rows)).toList();
  }

  /** Counts every implication row by row, with no pruning. */
  private static Set<Conjecture> bruteForce(
      List<Column> columns, Target target, List<Assignment> all, MiningSettings settings) {
    int subject = target.column().variable();
    List<Assignment> rows = all.stream().filter(row -> row.has(subject)).toList();
    List<List<Condition>> premises = new ArrayList<>(List.of(List.of()));
    for (Column column : columns) {
      List<Condition> conditions =
          column.variable() == subject
              ? List.of()
              : Conditions.forPremises(column, new Covers(column, target.rows()), target, settings)
                  .list();
      for (List<Condition> shorter :
          premises.stream().filter(each -> each.size() < settings.premises()).toList()) {
        conditions.forEach(
            condition ->
                premises.add(Stream.concat(shorter.stream(), Stream.of(condition)).toList()));
      }
    }
    Set<Conjecture> expected = new HashSet<>();
    for (Condition conclusion : target.conclusions()) {
      Map<List<Condition>, Conjecture> counted =
          premises.stream()
              .collect(
                  Collectors.toMap(
                      premise -> premise, premise -> count(premise, conclusion, rows)));
      counted.values().stream()
          .filter(each -> qualifies(each, counted, settings))
          .forEach(expected::add);
    }
    return expected;
  }

  private static Conjecture count(
      List<Condition> premise, Condition conclusion, List<Assignment> rows) {
    Conjecture bare = new Conjecture(premise, List.of(conclusion), 0, 0, 0, 0);
    List<Assignment> meeting = rows.stream().filter(bare::appliesTo).toList();
    int hits =
        (int)
            meeting.stream()
                .filter(row -> conclusion.allows(row.get(conclusion.variable())))
                .count();
    return new Conjecture(premise, List.of(conclusion), meeting.size(), hits, 0, 0);
  }

  private static boolean qualifies(
      Conjecture conjecture, Map<List<Condition>, Conjecture> counted, MiningSettings settings) {
    List<Condition> premise = conjecture.premise();
    if (conjecture.support() < settings.support()
        || 100 * conjecture.hits() < settings.confidence() * conjecture.support()) {
      return false;
    } else if (premise.isEmpty()) {
      return conjecture.isExact();
    }
    double toBeat =
        IntStream.range(0, (1 << premise.size()) - 1)
            .mapToObj(
                subset ->
                    IntStream.range(0, premise.size())
                        .filter(i -> (subset >> i & 1) == 1)
                        .mapToObj(premise::get)
                        .toList())
            .mapToDouble(part -> counted.get(part).confidence())
            .max()
            .orElseThrow();
    return conjecture.confidence() > toBeat
        && (conjecture.isExact()
            || premise.size() == 1
            || MinedConjecture.gain(conjecture.hits(), conjecture.support(), toBeat)
                >= MinedConjecture.LEAST_GAIN);
  }
}
