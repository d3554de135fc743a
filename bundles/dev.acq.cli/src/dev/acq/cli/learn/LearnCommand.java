package dev.acq.cli.learn;

import dev.acq.analysis.Analysis;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.InferenceOptions;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.NetworkOption;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code acq learn}. */
@Command(name = "learn", description = "Show the network that a model's examples teach.")
public final class LearnCommand implements Subcommand {
  @Mixin ModelArgument argument = new ModelArgument();

  @Mixin InferenceOptions inference = new InferenceOptions();

  @Mixin NetworkOption network = new NetworkOption();

  @Option(names = "--all", description = "List what is fixed, excluded and open, scope by scope.")
  boolean all;

  @Option(names = "--expressions", description = "Show each rule's expression under its sentence.")
  boolean expressions;

  @Option(names = "--json", description = "Print every candidate and conflict as JSON.")
  boolean json;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Analysis analysis = inference.analyze(argument.ground(terminal));
    terminal.working("Reducing the network");
    if (json) {
      new LearnJson(analysis, network.chosen(analysis), terminal.data()).write();
    } else {
      new LearnText(analysis, network.chosen(analysis), argument.shown(terminal), terminal.out())
          .write(all, expressions);
    }
    terminal.out().flush();
    ModelArgument.reportInconsistencies(analysis, terminal);
    terminal.report(
        analysis.expectations().stream().flatMap(each -> each.errors().stream()).toList());
    return analysis.passes() ? ExitStatus.FINE : ExitStatus.FAILED;
  }
}
