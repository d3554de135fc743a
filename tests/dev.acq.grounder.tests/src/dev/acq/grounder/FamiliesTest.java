package dev.acq.grounder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Family;
import dev.acq.core.term.Terms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FamiliesTest {
  private static List<Candidate> candidates(String entries) {
    return Texts.model("var x[1..3] : 0..9\nlibrary { " + entries + " }").problem().candidates();
  }

  @Test
  void aCandidateKnowsItsFamilyAndBinding() {
    List<Candidate> all =
        candidates("candidate most: all(x[i] + d <= k for i in 1..3) for d in 0..1, k in {3, 7}");
    Family family = all.get(0).family();
    all.forEach(each -> assertSame(family, each.family()));
    assertEquals("most", family.title());
    assertEquals("i in 1..3", family.places());
    assertEquals(List.of("d", "k"), family.parameters());
    assertEquals(List.of(Terms.integer(1), Terms.integer(3)), all.get(2).binding());
    assertEquals(
        2, all.stream().map(each -> each.rung().orElseThrow().ladder()).distinct().count());
  }

  @Test
  void eachListedRelationIsAFamily() {
    assertEquals(
        "RELATION <, RELATION !=, PAIRING <=",
        candidates("relations <, != patterns <=").stream()
            .map(Candidate::family)
            .distinct()
            .map(family -> family.kind() + " " + family.title())
            .collect(Collectors.joining(", ")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sum(x) <= k                     | at most
          k < x[1]                        | at least
          x[1] > 2 -> (k >= x[2])         | at most
          any(x[i] >= k for i in 1..3)    | at least
          x[1] <= k -> x[2] > 2           | none
          not x[1] <= k                   | none
          x[1] == k                       | none
          x[1] <= k and x[2] >= k         | none
          count(x <= k) == 1              | none
          x[1] <= 9 - k                   | none
          """)
  void aParameterIsOrderedOnlyWhereALooserBoundIsEasierToKeep(String body, String side) {
    Candidate first = candidates("candidate " + body + " for k in 3..4").get(0);
    assertEquals(side, first.rung().map(rung -> rung.ladder().side().words()).orElse("none"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "maxrun(x == 1, k)",
        "minrun(x == 1, k)",
        "cumulative(x, [1, 2, 1, 2, 1, 1], [1, 1, 2, 1, 1, 1], k)"
      })
  void theLastArgumentOfAFunctionIsABoundWhoseTighterRungsImplyTheLooser(String body) {
    List<Candidate> rungs =
        new ArrayList<>(
            Texts.model("var x[1..6] : 0..2  library { candidate " + body + " for k in 1..7 }")
                .problem()
                .candidates());
    rungs.sort(Comparator.comparingLong(each -> each.rung().orElseThrow().looseness()));
    assertTrue(rungs.size() > 2);
    for (int number = 0; number < 729; number++) {
      int[] values =
          String.format(Locale.ROOT, "%6s", Integer.toString(number, 3))
              .chars()
              .map(digit -> Math.max(0, digit - '0'))
              .toArray();
      for (int at = 1; at < rungs.size(); at++) {
        assertTrue(
            rungs.get(at - 1).constraint().isViolatedBy(values)
                || !rungs.get(at).constraint().isViolatedBy(values));
      }
    }
  }
}
