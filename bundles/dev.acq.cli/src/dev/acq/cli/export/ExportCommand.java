package dev.acq.cli.export;

import dev.acq.analysis.Analysis;
import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.ModelArgument;
import dev.acq.cli.common.NetworkOption;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.export.Exporter;
import dev.acq.export.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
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
      description = "minizinc, xcsp3, minion, dimacs, acq or html.")
  Format format = Format.MINIZINC;

  @Mixin NetworkOption network = new NetworkOption();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to this file instead of printing.")
  @Nullable Path output;

  @Override
  public ExitStatus run(Terminal terminal) {
    Analysis analysis = model.analyze(terminal);
    if (format.needsNetwork()) {
      model.requireConsistent(analysis, terminal);
    }
    String text = Exporter.export(analysis, format, network.chosen(), Cancellation.NEVER);
    if (output == null) {
      terminal.out().print(text);
    } else {
      save(text, terminal.resolve(output), analysis);
    }
    // The report and the clauses are written first, since they help to mend the model.
    model.requireConsistent(analysis, terminal);
    return ExitStatus.FINE;
  }

  private void save(String text, Path file, Analysis analysis) {
    try {
      for (Path input : analysis.model().files()) {
        if (Files.exists(file) && Files.isSameFile(file, input)) {
          throw new CommandException(output + " is part of the model, and is left as it is");
        }
      }
      Files.createDirectories(Objects.requireNonNullElse(file.getParent(), file));
      Files.writeString(file, text);
    } catch (IOException e) {
      throw new CommandException("cannot write " + output + " (" + e.getMessage() + ")");
    }
  }
}
