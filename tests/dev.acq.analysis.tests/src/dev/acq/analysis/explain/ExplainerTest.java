package dev.acq.analysis.explain;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Analyzer;
import dev.acq.core.source.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainerTest {
  private static final String MODEL =
      """
      var x, y, z : 1..4
      given floor: z >= 2
      library { relations <=, != }
      rule transitive(a, b, c): a <= b and b <= c -> a <= c
      positive up { x = 1, y = 2, z = 3 }
      positive again { x = 2, y = 3, z = 4 }
      negative first { x = 2, y = 1 }
      negative second { y = 4, z = 2 }
      negative low { z = 1 }
      unlabelled known { x = 4, y = 1 }
      inference rules
      """;

  @TempDir Path folder;
  private Analysis analysis;

  @BeforeEach
  void analyze() throws IOException {
    analysis = Analyzer.analyze(Files.writeString(folder.resolve("m.acq"), MODEL));
  }

  @Test
  void linksLeadToTheExamplesAndTheRule() {
    Explanation explanation = analysis.explainer().candidate(id("x <= z"), NEVER);
    assertEquals(
        List.of(3, 7, 8, 4), explanation.headline().links().stream().map(Location::line).toList());
  }

  @Test
  void everyExampleHasAShortContribution() {
    assertEquals(
        List.of(
            "excludes 3 candidates",
            "adds nothing",
            "fixes `x <= y`",
            "fixes `y <= z`",
            "adds nothing",
            "already known to be negative"),
        IntStream.range(0, 6)
            .mapToObj(i -> analysis.explainer().contribution(i, NEVER).text())
            .toList());
  }

  @Test
  void everyCandidateHasABriefReason() {
    Explainer explainer = analysis.explainer();
    assertEquals(
        "Excluded: positive up violates it with x = 1, y = 2.",
        explainer.brief(id("y <= x")).text());
    assertEquals(
        "Fixed: nothing else can reject negative first.", explainer.brief(id("x <= y")).text());
    assertEquals(
        "Fixed: it follows from `x <= y` and `y <= z` by the rule transitive.",
        explainer.brief(id("x <= z")).text());
    assertTrue(explainer.brief(id("x != z")).text().startsWith("Open: "));
  }

  @Test
  void aCallThatIsCancelledAtAnyPointLeavesNoTrace() {
    int id = id("x <= z");
    Explanation expected = analysis.explainer().candidate(id, NEVER);
    for (int polls = 0; polls < 10; polls++) {
      Explainer explainer = new Explainer(analysis.model(), analysis.learned());
      AtomicInteger left = new AtomicInteger(polls);
      assertThrows(
          CancellationException.class,
          () -> explainer.candidate(id, () -> left.getAndDecrement() <= 0));
      assertEquals(expected, explainer.candidate(id, NEVER));
    }
  }

  @Test
  void threadsThatAskAtOnceGetTheSameAnswers() {
    int candidates = analysis.problem().candidates().size();
    Explainer shared = new Explainer(analysis.model(), analysis.learned());
    assertEquals(
        IntStream.range(0, 8 * candidates)
            .mapToObj(i -> analysis.explainer().candidate(i % candidates, NEVER))
            .toList(),
        IntStream.range(0, 8 * candidates)
            .parallel()
            .mapToObj(i -> shared.candidate(i % candidates, NEVER))
            .toList());
  }

  private int id(String candidate) {
    return analysis.model().candidate(candidate).id();
  }
}
