package dev.acq.cli.learn;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Analyzer;
import dev.acq.analysis.ground.GroundModel;
import dev.acq.cli.CommandException;
import dev.acq.cli.ExitStatus;
import dev.acq.cli.ModelArgument;
import dev.acq.cli.Subcommand;
import dev.acq.cli.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Inference;
import dev.acq.learner.Learner;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code acq learn}. */
@Command(name = "learn", description = "Show the network that a model's examples teach.")
public final class LearnCommand implements Subcommand {
  @Mixin ModelArgument argument = new ModelArgument();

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

  @Option(names = "--all", description = "List what is fixed, excluded and open, scope by scope.")
  boolean all;

  @Option(names = "--json", description = "Print every candidate and conflict as JSON.")
  boolean json;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    if (budget < 0) {
      throw new CommandException("--budget must be 0 or more");
    }
    GroundModel model = argument.ground(terminal);
    Analysis analysis =
        new Analyzer(model.file()).learn(model, level(model), budget, Cancellation.NEVER);
    if (json) {
      new LearnJson(analysis, terminal.out()).write();
    } else {
      new LearnText(analysis, argument.shown(terminal), terminal.out()).write(all);
    }
    terminal.out().flush();
    terminal.report(analysis.errors(Cancellation.NEVER));
    return analysis.passes() ? ExitStatus.FINE : ExitStatus.FAILED;
  }

  private Inference level(GroundModel model) {
    return inference == null
        ? model.inference()
        : Inference.named(inference)
            .orElseThrow(
                () ->
                    new CommandException(
                        "--inference takes clauses, rules, backbone or entailment, not '"
                            + inference
                            + "'"));
  }
}
