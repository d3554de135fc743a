package dev.acq.cli.init;

import dev.acq.analysis.starter.Starter;
import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code acq init}. */
@Command(name = "init", description = "Write a starter model for a table.")
public final class InitCommand implements Subcommand {
  @Parameters(paramLabel = "DATA.csv", description = "A CSV or JSON file.")
  Path table = Path.of("");

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Save the model as this new file instead of printing it.")
  @Nullable Path output;

  @Override
  public ExitStatus run(Terminal terminal) {
    if (output == null) {
      terminal
          .out()
          .print(Starter.modelWithPath(table, terminal.folder(), Sources.DISK, Cancellation.NEVER));
      return ExitStatus.FINE;
    }
    Path file = terminal.resolve(output);
    Path folder = Objects.requireNonNullElse(file.getParent(), file);
    String model = Starter.model(terminal.resolve(table), folder, Sources.DISK, Cancellation.NEVER);
    try {
      Files.createDirectories(folder);
      Files.writeString(file, model, StandardOpenOption.CREATE_NEW);
    } catch (IOException e) {
      throw new CommandException(
          Files.exists(file)
              ? output + " exists already, and is left as it is"
              : "cannot write " + output + " (" + e.getMessage() + ")");
    }
    return ExitStatus.FINE;
  }
}
