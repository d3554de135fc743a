package dev.acq.cli.predict;

import dev.acq.cli.CommandException;
import dev.acq.cli.ExitStatus;
import dev.acq.cli.Subcommand;
import dev.acq.cli.Terminal;
import picocli.CommandLine.Command;

/** The command {@code acq evaluate}. */
@Command(name = "evaluate")
public final class EvaluateCommand implements Subcommand {
  @Override
  public ExitStatus run(Terminal terminal) {
    throw new CommandException("evaluate is not yet supported");
  }
}
