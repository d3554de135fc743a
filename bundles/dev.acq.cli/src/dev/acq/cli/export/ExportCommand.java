package dev.acq.cli.export;

import dev.acq.cli.CommandException;
import dev.acq.cli.ExitStatus;
import dev.acq.cli.Subcommand;
import dev.acq.cli.Terminal;
import picocli.CommandLine.Command;

/** The command {@code acq export}. */
@Command(name = "export")
public final class ExportCommand implements Subcommand {
  @Override
  public ExitStatus run(Terminal terminal) {
    throw new CommandException("export is not yet supported");
  }
}
