package dev.acq.cli.common;

import java.io.IOException;

/**
 * One verb of the command, annotated for picocli. It may end with a {@link CommandException} or an
 * {@link dev.acq.core.source.InvalidInputException}, which {@link Main} reports.
 */
public interface Subcommand {
  ExitStatus run(Terminal terminal) throws IOException;
}
