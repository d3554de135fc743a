package dev.acq.cli.lsp;

import dev.acq.cli.CommandException;
import dev.acq.cli.ExitStatus;
import dev.acq.cli.Subcommand;
import dev.acq.cli.Terminal;
import picocli.CommandLine.Command;

/** The command {@code acq lsp}. */
@Command(name = "lsp")
public final class LspCommand implements Subcommand {
  @Override
  public ExitStatus run(Terminal terminal) {
    throw new CommandException("lsp is not yet supported");
  }
}
