package dev.acq.analysis.output;

import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Sources;
import dev.acq.core.source.UnreadableException;
import dev.acq.language.Limits;
import dev.acq.language.acq.ExampleStatement;
import dev.acq.language.acq.ExamplesStatement;
import dev.acq.language.acq.ExpectStatement;
import dev.acq.language.acq.Statement;
import dev.acq.language.acq.Text;
import dev.acq.language.names.Program;
import dev.acq.language.parsing.SourceFile;
import dev.acq.tables.options.Wildcards;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Knows the files that no result may replace: its own inputs, and the examples of any model. */
final class ProtectedFiles {
  private ProtectedFiles() {}

  /** Why a file must not be replaced, if so. */
  static Optional<String> objectionTo(Path file, Collection<Path> inputs) throws IOException {
    if (!Files.isRegularFile(file)) {
      // A table that a model misses must not turn up with a report in it.
      return inputs.contains(file.normalize())
          ? Optional.of("it is read as input")
          : Optional.empty();
    }
    if (isAmong(file, inputs)) {
      return Optional.of("it is read as input");
    }
    Path real = file.toRealPath();
    if ((isModel(file) || isModel(real)) && mayHoldExamples(real)) {
      return Optional.of("it is a model with examples");
    }
    for (Path model : modelsNear(file, real, inputs)) {
      if (readsExamplesFrom(model, real)) {
        return Optional.of("it holds examples of " + model.getFileName());
      }
    }
    return Optional.empty();
  }

  private static boolean mayHoldExamples(Path model) {
    try {
      SourceFile source = SourceFile.parse(model, text(model));
      return source.model().getStatements().stream().anyMatch(ProtectedFiles::hasExamples)
          || source.diagnostics().stream().anyMatch(Diagnostic::isError);
    } catch (UnreadableException e) {
      return true;
    }
  }

  private static boolean hasExamples(Statement statement) {
    return statement instanceof ExampleStatement
        || statement instanceof ExamplesStatement
        || statement instanceof ExpectStatement;
  }

  /** A table does not tell who reads it, so look where its models usually are. */
  private static Set<Path> modelsNear(Path file, Path real, Collection<Path> inputs) {
    Set<Path> models = new TreeSet<>();
    Stream.concat(Stream.of(file, real, real.getParent()), inputs.stream())
        .map(Path::getParent)
        .filter(Objects::nonNull)
        .distinct()
        .map(folder -> folder.toFile().listFiles((parent, name) -> name.endsWith(".acq")))
        .filter(Objects::nonNull)
        .flatMap(Arrays::stream)
        .forEach(model -> models.add(model.toPath().normalize()));
    return models;
  }

  private static boolean readsExamplesFrom(Path model, Path table) throws IOException {
    try {
      String text = text(model);
      if (!text.contains(String.valueOf(table.getFileName())) && !text.contains("*")) {
        return false;
      }
      for (Statement statement : SourceFile.parse(model, text).model().getStatements()) {
        for (Object part : hasExamples(statement) ? statement.eContents() : List.of()) {
          if (part instanceof Text path && isAmong(table, Wildcards.files(Program.resolve(path)))) {
            return true;
          }
        }
      }
      return false;
    } catch (UnreadableException | InvalidInputException e) {
      return false;
    }
  }

  private static String text(Path model) throws UnreadableException {
    return Sources.DISK.read(model, Limits.FILE_MEGABYTES);
  }

  private static boolean isAmong(Path existing, Collection<Path> others) throws IOException {
    for (Path other : others) {
      if (Files.exists(other) && Files.isSameFile(existing, other)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isModel(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".acq");
  }
}
