package dev.acq.grounder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Domain;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.source.InvalidInputException;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.language.names.Resolver;
import dev.acq.language.words.Paraphrase;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParaphraseTest {
  private static final String DECLARATIONS =
      """
      domain Nurse = {ana, ben}
      domain Day = 1..3
      domain Shift = {work, off}
      const senior[Nurse] = [1, 0]
      var roster[Nurse, Day] : Shift
      var g[1..2, 1..2] : 0..1
      relation rested(a, b) = a == off or b == off
      """;
  private static final GroundModel MODEL =
      Texts.model(DECLARATIONS + "library { candidate g[1, 1] == 0 }");
  private static final Resolver NAMES = new Resolver(MODEL.program());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          all(count(roster[n, ..] == off) <= 2 for n in Nurse) | For each Nurse, roster is off at most 2 times
          all(count(roster[n, d] == off for n in Nurse) in 1..2 for d in Day) | For each Day, roster is off 1 to 2 times
          count(roster[ana, d] == work for d in 2..3) == 0 | roster for ana is never work (over each Day from 2 to 3)
          all(any(roster[.., d] != off) for d in 1..2) | For each Day from 1 to 2, roster is other than off at least once
          all(maxrun(roster[n, ..] == work, 2) for n in Nurse where senior[n] == 1) | For each Nurse where senior is 1, roster is work at most 2 times in a row
          all(roster[n, d] == off -> roster[n, d + 1] == work for n in Nurse, d in 1..2) | For each Nurse and each Day from 1 to 2, if roster is off, then roster for the next Day is work
          all(sum(g[r, ..]) < 2 for r in 1..2) | For each row, the total of g is less than 2
          alldifferent(g[.., 2]) | The values of g for column 2 all differ
          roster[ana, 1] == off |
          all(rested(roster[n, 1], roster[n, 2]) for n in Nurse) |
          all(roster[a, 1] == roster[b, 2] for a in Nurse, b in Nurse) |
          all(count(roster[n, ..] == roster[n, d]) <= 2 for n in Nurse, d in Day) |
          count(g[1, ..] == g[.., 2]) <= 1 |
          """)
  void wordsAConditionWholeOrNotAtAll(String source, String sentence) {
    assertEquals(Optional.ofNullable(sentence), Paraphrase.of(source, NAMES));
  }

  /** No sentence may stand for two rules, as all rosters of this size tell them apart. */
  @Test
  void conditionsWithOneSentenceHaveOneMeaning() {
    GroundInstance instance = MODEL.drafts().instances().all().get(0);
    Map<String, String> sources = new HashMap<>();
    Random random = new Random(5);
    int shared = 0;
    for (int round = 0; round < 30_000; round++) {
      String source = condition(random, 2);
      Optional<String> sentence = Paraphrase.of(source, NAMES);
      Optional<BitSet> meaning = sentence.flatMap(unused -> violations(source, instance));
      String other = meaning.isEmpty() ? null : sources.putIfAbsent(sentence.get(), source);
      if (other != null && !other.equals(source)) {
        shared++;
        assertEquals(
            violations(other, instance), meaning, sentence.get() + "\n" + source + "\n" + other);
      }
    }
    assertTrue(shared > 50, "only " + shared);
  }

  /** Empty for a condition with a mistake, such as a parameter that no loop binds. */
  private static Optional<BitSet> violations(String source, GroundInstance instance) {
    try {
      Constraint constraint = instance.constraints().of(instance.condition(source));
      Domain shifts = instance.vocabulary().domain(0);
      BitSet violated = new BitSet();
      int[] values = new int[instance.vocabulary().size()];
      for (int roster = 0; roster < 64; roster++) {
        for (int cell = 0; cell < 6; cell++) {
          values[cell] = shifts.value(roster >> cell & 1);
        }
        violated.set(roster, constraint.isViolatedBy(values));
      }
      return Optional.of(violated);
    } catch (InvalidInputException e) {
      return Optional.empty();
    }
  }

  private static String condition(Random random, int depth) {
    String loop =
        pick(
            random,
            "",
            " for n in Nurse",
            " for d in Day",
            " for d in 1..2",
            " for n in Nurse, d in Day");
    return switch (depth == 0 ? 0 : random.nextInt(8)) {
      case 0, 1 ->
          "roster["
              + pick(random, "n", "..", "ana")
              + ", "
              + pick(random, "d", "..", "1", "1..2", "d + 1")
              + "] == off";
      case 2, 3 -> "all(" + condition(random, depth - 1) + loop + ")";
      case 4 -> "any(" + condition(random, depth - 1) + loop + ")";
      case 5 ->
          "count("
              + condition(random, depth - 1)
              + loop
              + ")"
              + pick(random, " >= 1", " == 0", " <= 2");
      case 6 -> "maxrun(" + condition(random, depth - 1) + ", 1)";
      default ->
          "("
              + condition(random, depth - 1)
              + pick(random, " and ", " or ", " -> ")
              + condition(random, depth - 1)
              + ")";
    };
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
