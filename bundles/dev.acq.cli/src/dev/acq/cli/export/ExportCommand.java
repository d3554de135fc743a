package dev.acq.cli.export;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Network;
import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.NetworkOption;
import dev.acq.cli.common.OutputOption;
import dev.acq.cli.common.ReadingOptions;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.source.Sources;
import dev.acq.export.ExportOptions;
import dev.acq.export.Exporter;
import dev.acq.export.Format;
import dev.acq.grounder.general.General;
import dev.acq.grounder.instances.Draft;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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
      description = "minizinc, dzn, xcsp3, minion, dimacs, acq or html.")
  Format format = Format.MINIZINC;

  @Option(
      names = "--from",
      paramLabel = "DRAFT",
      description =
          "For a model with inputs: take them from this plan. Without it, minizinc and acq are written for any inputs.")
  @Nullable Path from;

  @Mixin ReadingOptions reading = new ReadingOptions();

  @Mixin NetworkOption network = new NetworkOption();

  @Option(
      names = "--conjectures",
      description = "Add the exact conjectures to the network. They may reject a valid case.")
  boolean conjectures;

  @Mixin OutputOption output = new OutputOption();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Analysis analysis = model.analyze(terminal);
    if (!Exporter.canExport(analysis, format, network.chosen(analysis))) {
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
    ExportOptions options =
        new ExportOptions(
            network.chosen(analysis),
            conjectures,
            Optional.ofNullable(from).map(file -> draft(file, analysis, terminal)));
    List<Path> inputs = new ArrayList<>(analysis.model().files());
    Optional.ofNullable(from).map(terminal::resolve).ifPresent(inputs::add);
    terminal.working("Exporting");
    output.write(
        terminal,
        inputs,
        out -> out.print(Exporter.export(analysis, format, options, Cancellation.NEVER)));
    // The report and the clauses are written first, since they help to mend the model.
    if (!format.needsNetwork()) {
      model.requireConsistent(analysis, terminal);
    }
    return ExitStatus.FINE;
  }

  private Draft draft(Path file, Analysis analysis, Terminal terminal) {
    if (analysis.model().general().filter(General::hasInputs).isEmpty()) {
      throw new CommandException("--from gives a model its inputs, and this one has none");
    }
    List<Draft> drafts =
        analysis
            .model()
            .drafts()
            .read(
                reading.source(terminal, file),
                false,
                Sources.DISK,
                remark -> terminal.report(List.of(remark)),
                Cancellation.NEVER);
    long instances = drafts.stream().map(Draft::instance).distinct().count();
    if (instances != 1) {
      throw new CommandException(
          file
              + " has "
              + Numerals.count(instances, "set of inputs", "sets of inputs")
              + ", and an export is for one");
    }
    return drafts.get(0);
  }
}
