package dev.acq.language.names;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Sources;
import dev.acq.core.source.WrittenPaths;
import dev.acq.language.Codes;
import dev.acq.language.acq.Statement;
import dev.acq.language.acq.Text;
import dev.acq.language.parsing.SourceFile;
import dev.acq.language.parsing.Syntax;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A file with all that it imports.
 *
 * @param files the root first, unless it could not be read; then each import once
 * @param statements of all files, with each first import replaced by its file's statements and the
 *     others left out
 * @param paths every .acq file that was read or missed, the root first
 * @param diagnostics syntax errors, and imports that could not be read
 */
public record Program(
    List<SourceFile> files,
    List<Statement> statements,
    List<Path> paths,
    List<Diagnostic> diagnostics) {
  public Program {
    files = List.copyOf(files);
    statements = List.copyOf(statements);
    paths = List.copyOf(paths);
    diagnostics = List.copyOf(diagnostics);
  }

  /** Reads and parses a file and its imports. Whatever is wrong ends up in the diagnostics. */
  public static Program load(Path file, Sources sources, Cancellation cancellation) {
    return load(file, sources, List.of(), cancellation);
  }

  /** The same, but of the files among {@code parsed} only what has changed is parsed again. */
  public static Program load(
      Path file, Sources sources, List<SourceFile> parsed, Cancellation cancellation) {
    return new Loader(sources, parsed, cancellation).load(file.toAbsolutePath().normalize());
  }

  /**
   * The file that a path in a statement means.
   *
   * @throws InvalidInputException if it is no path on this system
   */
  public static Path resolve(Text path) {
    try {
      return WrittenPaths.resolve(Syntax.file(path), path.getText());
    } catch (InvalidPathException e) {
      throw new InvalidInputException(
          Diagnostic.error(Syntax.locate(path), "this is no valid path: " + e.getReason())
              .withCode(Codes.UNREADABLE));
    }
  }

  public Path root() {
    return paths.get(0);
  }

  public Optional<SourceFile> file(Path path) {
    return files.stream().filter(file -> file.path().equals(path)).findFirst();
  }

  /** The statements of one type, in order. */
  public <T extends Statement> List<T> all(Class<T> type) {
    List<T> found = new ArrayList<>();
    for (Statement statement : statements) {
      if (type.isInstance(statement)) {
        found.add(type.cast(statement));
      }
    }
    return found;
  }
}
