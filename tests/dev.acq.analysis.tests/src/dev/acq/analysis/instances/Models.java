package dev.acq.analysis.instances;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Analyzer;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Inference;
import dev.acq.grounder.GroundModel;
import dev.acq.learner.Learner;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Analyses models that are given as text. */
final class Models {
  private static final Path FILE = Path.of("model.acq").toAbsolutePath();

  private Models() {}

  static Analysis analyze(String text, Inference level) {
    Analyzer analyzer = new Analyzer(FILE);
    GroundModel model = analyzer.ground((file, megabytes) -> text, Cancellation.NEVER).orThrow();
    return analyzer.learn(model, level, Learner.DEFAULT_BUDGET, Cancellation.NEVER);
  }

  /** All lists of this length with values from 1 on. */
  static List<int[]> all(int length, int most) {
    return IntStream.range(0, (int) Math.pow(most, length))
        .mapToObj(
            code ->
                IntStream.range(0, length)
                    .map(at -> 1 + code / (int) Math.pow(most, at) % most)
                    .toArray())
        .toList();
  }

  static String listed(int[] values) {
    return IntStream.of(values)
        .mapToObj(each -> each == Assignment.MISSING ? "_" : Integer.toString(each))
        .collect(Collectors.joining(", ", "[", "]"));
  }
}
