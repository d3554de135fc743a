package dev.acq.analysis;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.core.problem.Inference;
import dev.acq.core.source.Sources;
import dev.acq.learner.Learned;
import dev.acq.learner.Learner;
import dev.acq.learner.Status;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Small models from text to result. Their answers were found by brute force, by a program that
 * shares no code with Acq.
 */
class KnownAnswersTest {
  @ParameterizedTest
  @CsvFileSource(resources = "/cases/answers.csv", numLinesToSkip = 1)
  void givesTheKnownAnswer(
      String file, Inference level, String state, int fixed, int excluded, int open, long met) {
    Analyzer analyzer = new Analyzer(Path.of("resources/cases", file));
    Analysis analysis =
        analyzer.learn(
            analyzer.ground(Sources.DISK, NEVER).orThrow(), level, Learner.DEFAULT_BUDGET, NEVER);
    Learned learned = analysis.learned();
    assertEquals(state, learned.state().word());
    assertEquals(
        List.of(fixed, excluded, open), Stream.of(Status.values()).map(learned::count).toList());
    assertEquals(met, analysis.expectations().stream().filter(TestedExpectation::holds).count());
  }
}
