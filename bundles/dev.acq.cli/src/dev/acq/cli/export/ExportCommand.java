package dev.acq.cli.export;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Network;
import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.NetworkOption;
import dev.acq.cli.common.OutputOption;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.export.ExportOptions;
import dev.acq.export.Exporter;
import dev.acq.export.Format;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code acq export}. */
@Command(name = "export", description = "Write the network for a solver, the clauses, or a report.")
public final class ExportCommand implements Subcommand {
  @Mixin ModelArgument model = new ModelArgument();

  @Option(
      names = "--to",
      required = true,
      paramLabel = "FORMAT",
      description = "minizinc, xcsp3, minion, dimacs, acq or html.")
  Format format = Format.MINIZINC;

  @Mixin NetworkOption network = new NetworkOption();

  @Option(
      names = "--conjectures",
      description = "Add the exact conjectures to the network. They may reject a valid case.")
  boolean conjectures;

  @Mixin OutputOption output = new OutputOption();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Analysis analysis = model.analyze(terminal);
    if (format.needsNetwork()) {
      model.requireConsistent(analysis, terminal);
    }
    boolean mined = analysis.predictions().hasConjectures();
    if (conjectures && !mined) {
      throw new CommandException("--conjectures needs a model with a `conjectures` statement");
    } else if (mined && !conjectures && format.needsNetwork()) {
      terminal.err().println("The model's conjectures are left out; --conjectures adds them.");
    }
    if (format.needsNetwork() && network.chosen(analysis) == Network.LEARNED) {
      analysis
          .explainer()
          .learnedNetworkWarning(Cancellation.NEVER)
          .ifPresent(warning -> terminal.err().println(warning.headline().text()));
    }
    ExportOptions options = new ExportOptions(network.chosen(analysis), conjectures);
    terminal.working("Exporting");
    output.write(
        terminal,
        analysis.model().files(),
        out -> out.print(Exporter.export(analysis, format, options, Cancellation.NEVER)));
    // The report and the clauses are written first, since they help to mend the model.
    model.requireConsistent(analysis, terminal);
    return ExitStatus.FINE;
  }
}
