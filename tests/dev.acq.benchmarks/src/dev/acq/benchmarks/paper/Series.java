package dev.acq.benchmarks.paper;

import dev.acq.core.problem.Inference;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** All the runs on one kind of target. */
record Series(Pattern pattern, List<Map<Inference, Run.Result>> runs) {
  List<Run.Result> at(Inference level) {
    return runs.stream().map(run -> run.get(level)).toList();
  }

  double mean(Inference level, ToDoubleFunction<Run.Result> figure) {
    return at(level).stream().mapToDouble(figure).average().orElseThrow();
  }
}
