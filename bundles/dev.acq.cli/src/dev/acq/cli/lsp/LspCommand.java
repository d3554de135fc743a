package dev.acq.cli.lsp;

import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.ide.lsp.Connection;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command {@code acq lsp}. */
@Command(name = "lsp")
public final class LspCommand implements Subcommand {
  @Option(names = "--stdio", description = "Changes nothing; some editors always pass it.")
  boolean stdio;

  @Override
  public ExitStatus run(Terminal terminal) {
    try {
      return Connection.serve(terminal.in(), terminal.rawOut())
          ? ExitStatus.FINE
          : ExitStatus.FAILED;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return ExitStatus.FAILED;
    }
  }
}
