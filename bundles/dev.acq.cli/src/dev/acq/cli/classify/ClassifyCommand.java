package dev.acq.cli.classify;

import dev.acq.cli.CommandException;
import dev.acq.cli.ExitStatus;
import dev.acq.cli.Subcommand;
import dev.acq.cli.Terminal;
import picocli.CommandLine.Command;

/** The command {@code acq classify}. */
@Command(name = "classify")
public final class ClassifyCommand implements Subcommand {
  @Override
  public ExitStatus run(Terminal terminal) {
    throw new CommandException("classify is not yet supported");
  }
}
