package dev.acq.analysis.questions;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.problem.Example;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.core.source.Sources;
import dev.acq.grounder.Grounder;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.questions.Question;
import dev.acq.learner.questions.Questioner;
import dev.acq.learner.questions.Request;
import dev.acq.learner.questions.Suggestion;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * Problems too large for brute force, each of which needs one of the generator's means to stay
 * within its count.
 */
class QuestionCountTest {
  private static final String COMPARISONS = "library { relations ==, !=, <, <= }\n";

  private static Problem ground(String text) {
    Path file = Path.of("m.acq").toAbsolutePath();
    return new Grounder()
        .ground(file, Sources.DISK.overlaid(Map.of(file, text)), NEVER)
        .orThrow()
        .problem();
  }

  private static void assertConvergesWithin(
      int limit, Request request, String model, String givens) {
    List<Given> target = ground(model + givens).givens();
    VersionSpace space = VersionSpace.of(ground(model), NEVER);
    Questioner questioner = new Questioner();
    Suggestion suggestion = questioner.next(space, request, NEVER);
    for (int asked = 1; suggestion instanceof Question question; asked++) {
      assertTrue(asked <= limit, "more than " + limit + " questions");
      if (asked % 10 == 0) {
        assertEquals(
            new Questioner().next(VersionSpace.of(space.problem(), NEVER), request, NEVER),
            question);
      }
      boolean broken =
          target.stream().anyMatch(given -> given.constraint().isViolatedBy(question.values()));
      space =
          space.with(
              new Example("answer", broken ? Label.NEGATIVE : Label.POSITIVE, question.values()),
              NEVER);
      suggestion = questioner.next(space, request, NEVER);
    }
    assertEquals(Suggestion.None.CONVERGED, suggestion);
  }

  @Test
  void generalisesOverIndices() {
    assertConvergesWithin(
        140,
        Request.PARTIAL,
        "var g[1..5, 1..5] : 1..6\n" + COMPARISONS,
        "given alldifferent(g[i, ..]) and alldifferent(g[.., i]) for i in 1..5");
  }

  @Test
  void generalisesOverNames() {
    StringBuilder model = new StringBuilder(COMPARISONS);
    StringBuilder givens = new StringBuilder();
    for (String task : List.of("cut", "weld", "sand", "paint", "dry", "pack", "ship", "bill")) {
      model.append("var start_# , end_# : 1..9\n".replace("#", task));
      givens.append("given start_# <= end_#\n".replace("#", task));
    }
    assertConvergesWithin(50, Request.PARTIAL, model.toString(), givens.toString());
  }

  @Test
  void leavesWhatFollowsToEntailment() {
    assertConvergesWithin(
        70,
        Request.PARTIAL,
        "var m[1..5] : 1..20\n"
            + "relation distinct(a, b, c, d) = abs(a - b) != abs(c - d)\n"
            + "library { relations <, !=, distinct }\n",
        "given m[i] < m[j] for i in 1..5, j in i + 1..5\n"
            + "given distinct(m[1], m[2], m[3], m[4]) and distinct(m[2], m[3], m[4], m[5])");
  }

  @Test
  void halvesAWideDomain() {
    assertConvergesWithin(
        16,
        Request.COMPLETE,
        "var a : 1..1000\nlibrary { candidate a <= k for k in 1..999 }\n",
        "given a <= 617");
  }

  @Test
  void halvesALadderOnADifferenceOfTimes() {
    assertConvergesWithin(
        14,
        Request.COMPLETE,
        "var opens, closes : \"00:00\"..\"23:59\"\n"
            + "library { candidate closes - opens <= minutes for minutes in 300..700 }\n"
            + "positive { opens = \"09:10\", closes = \"12:00\" }\n",
        "given closes - opens <= 487");
  }

  @Test
  void settlesAWholePatternWithOneAnswer() {
    assertConvergesWithin(
        20,
        Request.PARTIAL,
        "var g[1..5, 1..5] : 1..5\nlibrary { patterns !=, <, == over g }\n",
        "given alldifferent(g[i, ..]) and alldifferent(g[.., i]) for i in 1..5");
  }
}
