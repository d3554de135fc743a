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
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code acq init}. */
@Command(name = "init", description = "Write a starter model for a table, or for past plans.")
public final class InitCommand implements Subcommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "CSV, JSON or Excel: a table with an example in each row, or past plans.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--decide",
      paramLabel = "COLUMN",
      split = ",",
      description = "The columns that a planner fills in, where the plans are lists.")
  List<String> decided = new ArrayList<>();

  @Option(
      names = "--example",
      paramLabel = "COLUMN",
      description = "The column that names each plan, where a file holds several.")
  @Nullable String example;

  @Option(
      names = "--label",
      paramLabel = "COLUMN",
      description = "The column that says which rows are allowed, or none.")
  @Nullable String label;

  @Mixin ReadingOptions reading = new ReadingOptions();
  @Mixin OutputOption output = new OutputOption();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    terminal.working("Trying a model on the files");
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
    Starter.Request request =
        new Starter.Request(
            files.stream().map(file -> source(terminal, file)).toList(),
            Optional.ofNullable(label),
            decided.stream().map(String::strip).toList());
    Optional<Path> folder = output.file(terminal).map(Path::getParent);
    try {
      return folder.isPresent()
          ? Starter.start(request, folder.get(), Sources.DISK, Cancellation.NEVER)
          : Starter.startAsWritten(request, terminal.folder(), Sources.DISK, Cancellation.NEVER);
    } catch (InvalidInputException e) {
      throw ReadingOptions.advising(e);
    }
  }

  private TableSource source(Terminal terminal, Path file) {
    TableSource source = reading.source(terminal, file);
    return example == null ? source : source.with(TableOption.EXAMPLE, List.of(example));
  }
}
