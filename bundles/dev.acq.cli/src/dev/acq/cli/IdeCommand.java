package dev.acq.cli;

import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/**
 * Documents {@code acq ide}. The launcher of a checkout starts the IDE itself, and never gets here.
 */
@Command(name = "ide", description = "Open Eclipse with the plug-in, on the examples or on PATH.")
final class IdeCommand implements Subcommand {
  @Parameters(arity = "0..1", paramLabel = "PATH", description = "A model, or a folder of models.")
  @Nullable Path path;

  @Override
  public ExitStatus run(Terminal terminal) {
    throw new CommandException(
        "this archive has no IDE; install the update site into Eclipse, or run ./acq ide in a"
            + " checkout of Acq");
  }
}
