package dev.acq.ide.names;

import dev.acq.core.source.InvalidInputException;
import dev.acq.ide.Document;
import dev.acq.language.acq.ImportStatement;
import dev.acq.language.acq.Statement;
import dev.acq.language.acq.Text;
import dev.acq.language.names.Program;
import dev.acq.language.parsing.SourceFile;
import dev.acq.tables.formats.TableSearch;
import dev.acq.tables.options.Wildcards;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the paths of imports and tables that are written in models. */
public final class FileNames {
  private FileNames() {}

  /** The paths in some statements. */
  public static Stream<Text> in(List<? extends Statement> statements) {
    return statements.stream()
        .flatMap(statement -> statement.eContents().stream())
        .filter(child -> child.eContainingFeature().getName().equals("path"))
        .map(Text.class::cast);
  }

  public static Stream<Text> in(SourceFile file) {
    return in(file.model().getStatements());
  }

  /** The tables that some statements read, each once. A wildcard gives those that it matches. */
  public static Stream<Path> readBy(List<? extends Statement> statements) {
    return in(statements)
        .filter(path -> !(path.eContainer() instanceof ImportStatement))
        .flatMap(path -> resolve(path).stream())
        .flatMap(
            file -> Wildcards.hasWildcard(file) ? Wildcards.files(file).stream() : Stream.of(file))
        .distinct();
  }

  /** Empty if it is no path on this system. */
  public static Optional<Path> resolve(Text path) {
    try {
      return Optional.of(Program.resolve(path));
    } catch (InvalidInputException e) {
      return Optional.empty();
    }
  }

  /** A table to find names in; empty if it cannot be read. */
  public static Optional<TableSearch> search(Document model, Path table) {
    return model.open(table).map(found -> new TableSearch(table, found.text()));
  }

  /** The first path in a program's own file that leads to a file, perhaps through imports. */
  public static Optional<Text> leadingTo(Path file, Program program) {
    return first(file, program.root(), program, new HashSet<>());
  }

  private static Optional<Text> first(Path file, Path model, Program program, Set<Path> seen) {
    if (!seen.add(model)) {
      return Optional.empty();
    }
    for (Text path : program.file(model).map(FileNames::in).orElse(Stream.of()).toList()) {
      Optional<Path> target = resolve(path);
      if (target.isPresent()
          && (Wildcards.matches(target.get(), file)
              || (path.eContainer() instanceof ImportStatement
                  && first(file, target.get(), program, seen).isPresent()))) {
        return Optional.of(path);
      }
    }
    return Optional.empty();
  }
}
