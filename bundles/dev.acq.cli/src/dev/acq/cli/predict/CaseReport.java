package dev.acq.cli.predict;

import dev.acq.analysis.predict.PredictionWording;
import dev.acq.cli.common.Terminal;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.predictor.PredictedValue;
import dev.acq.predictor.Prediction;
import java.io.PrintWriter;
import java.util.List;

/**
 * Tells the user what came of each case.
 *
 * @param least the confidence, from 0 to 1, below which no value is given
 */
record CaseReport(PredictionWording wording, double least, Terminal terminal) {
  boolean isSureEnough(PredictedValue value) {
    return value.confidence() >= least;
  }

  void warnIfUnfilled(Prediction prediction, Location location) {
    wording
        .problem(prediction)
        .ifPresent(problem -> terminal.report(List.of(Diagnostic.warning(location, problem))));
  }

  void print(String name, Prediction prediction) {
    PrintWriter out = terminal.out();
    out.println(name);
    if (!(prediction instanceof Prediction.Filled filled)) {
      out.println("  not filled in");
    } else if (filled.values().isEmpty()) {
      out.println("  nothing is missing");
    } else {
      for (PredictedValue value : filled.values()) {
        out.println(
            "  "
                + (isSureEnough(value) ? "" : "left empty; the best guess is ")
                + wording.summary(value));
        wording.reasons(value).forEach(reason -> out.println("    " + reason));
      }
    }
  }
}
