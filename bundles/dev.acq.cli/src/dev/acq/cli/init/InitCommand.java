package dev.acq.cli.init;

import dev.acq.analysis.starter.Starter;
import dev.acq.analysis.starter.StarterModel;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.OutputOption;
import dev.acq.cli.common.ReadingOptions;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Sources;
import dev.acq.tables.options.TableSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code acq init}. */
@Command(name = "init", description = "Write a starter model for a table.")
public final class InitCommand implements Subcommand {
  @Parameters(paramLabel = "TABLE", description = "A CSV, JSON or Excel table.")
  Path table = Path.of("");

  @Option(
      names = "--label",
      paramLabel = "COLUMN",
      description = "The column that says which rows are allowed, or none.")
  @Nullable String label;

  @Mixin ReadingOptions reading = new ReadingOptions();
  @Mixin OutputOption output = new OutputOption();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    terminal.working("Trying libraries on the table");
    StarterModel model = start(terminal);
    output.create(terminal, model.text());
    terminal.data().flush();
    terminal.report(model.warnings());
    model.remarks().forEach(terminal.err()::println);
    terminal
        .err()
        .println("If a guess is wrong, edit the model, or see the options in 'acq init --help'.");
    return ExitStatus.FINE;
  }

  private StarterModel start(Terminal terminal) {
    TableSource source = reading.source(terminal, table);
    Optional<String> column = Optional.ofNullable(label);
    Optional<Path> folder = output.file(terminal).map(Path::getParent);
    try {
      return folder.isPresent()
          ? Starter.start(source, column, folder.get(), Sources.DISK, Cancellation.NEVER)
          : Starter.startAsWritten(
              source, column, terminal.folder(), Sources.DISK, Cancellation.NEVER);
    } catch (InvalidInputException e) {
      throw ReadingOptions.advising(e);
    }
  }
}
