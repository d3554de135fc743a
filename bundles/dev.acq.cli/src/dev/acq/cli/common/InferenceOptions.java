package dev.acq.cli.common;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Analyzer;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Inference;
import dev.acq.grounder.GroundModel;
import dev.acq.learner.Learner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how hard to reason, as a picocli mixin. */
public final class InferenceOptions {
  @Option(
      names = "--inference",
      paramLabel = "LEVEL",
      description = "clauses, rules, backbone or entailment. Default: the model's own.")
  @Nullable String inference;

  @Option(
      names = "--budget",
      paramLabel = "STEPS",
      description = "The solver steps that entailment may spend. Default: ${DEFAULT-VALUE}.")
  long budget = Learner.DEFAULT_BUDGET;

  public long budget() {
    if (budget < 0) {
      throw new CommandException("--budget must be 0 or more");
    }
    return budget;
  }

  public Analysis analyze(GroundModel model) {
    return new Analyzer(model.file()).learn(model, level(model), budget(), Cancellation.NEVER);
  }

  private Inference level(GroundModel model) {
    if (inference == null) {
      return model.inference();
    }
    String complaint =
        "--inference takes clauses, rules, backbone or entailment, not '" + inference + "'";
    return Inference.named(inference).orElseThrow(() -> new CommandException(complaint));
  }
}
