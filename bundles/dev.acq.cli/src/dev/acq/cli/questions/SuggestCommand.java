package dev.acq.cli.questions;

import dev.acq.cli.CommandException;
import dev.acq.cli.ExitStatus;
import dev.acq.cli.Subcommand;
import dev.acq.cli.Terminal;
import picocli.CommandLine.Command;

/** The command {@code acq suggest}. */
@Command(name = "suggest")
public final class SuggestCommand implements Subcommand {
  @Override
  public ExitStatus run(Terminal terminal) {
    throw new CommandException("suggest is not yet supported");
  }
}
