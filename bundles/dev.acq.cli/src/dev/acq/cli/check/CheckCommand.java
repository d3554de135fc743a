package dev.acq.cli.check;

import dev.acq.analysis.check.CheckedModel;
import dev.acq.analysis.check.Checker;
import dev.acq.analysis.check.JUnitReport;
import dev.acq.cli.common.CommandException;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.Subcommand;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.source.Location;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code acq check}. */
@Command(name = "check", description = "Validate and learn models, and test their expectations.")
public final class CheckCommand implements Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "A model, or a folder to search for models.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--junit",
      paramLabel = "FILE",
      description = "Also write the results as JUnit XML.")
  @Nullable Path junit;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    if (junit != null && isModel(junit)) {
      throw new CommandException("--junit names the report to write, and would overwrite " + junit);
    }
    List<Path> files = paths.stream().flatMap(path -> modelsAt(path, terminal).stream()).toList();
    terminal.working("Checking " + Numerals.count(files.size(), "model"));
    List<CheckedModel> models = Checker.check(files, analysis -> {}, Cancellation.NEVER);
    ExitStatus status = ExitStatus.FINE;
    for (CheckedModel model : models) {
      status = status.orWorse(show(model, terminal));
    }
    long passed = models.stream().filter(CheckedModel::passes).count();
    terminal.out().println(passed + " passed, " + (models.size() - passed) + " failed");
    if (junit != null) {
      JUnitReport.write(models, terminal.resolve(junit), terminal.folder());
    }
    return status;
  }

  private static ExitStatus show(CheckedModel model, Terminal terminal) {
    terminal.report(model.remarks());
    terminal.report(model.errors());
    String file = Location.shown(model.file(), terminal.folder());
    terminal
        .out()
        .println((model.passes() ? "ok      " : "FAILED  ") + file + ": " + model.summary());
    terminal.out().flush();
    return switch (model.outcome()) {
      case PASSED, IMPORTED -> ExitStatus.FINE;
      case FAILED -> ExitStatus.FAILED;
      case INVALID -> ExitStatus.INVALID;
    };
  }

  private static List<Path> modelsAt(Path typed, Terminal terminal) {
    Path path = terminal.resolve(typed);
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    // Links inside are not followed, but the folder may be one itself.
    try (Stream<Path> below = Files.walk(path.resolve("."))) {
      List<Path> models =
          below
              .filter(file -> isModel(file) && !Files.isDirectory(file))
              .map(Path::normalize)
              .sorted()
              .toList();
      if (models.isEmpty()) {
        throw new CommandException("there is no .acq file in " + typed);
      }
      return models;
    } catch (IOException | UncheckedIOException e) {
      throw new CommandException("cannot search " + typed + ": " + e.getMessage());
    }
  }

  private static boolean isModel(Path file) {
    return file.toString().endsWith(".acq");
  }
}
