package dev.acq.ide.names;

import dev.acq.core.source.InvalidInputException;
import dev.acq.ide.text.Span;
import dev.acq.language.acq.Statement;
import dev.acq.language.acq.Text;
import dev.acq.language.names.Program;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a model's tables, and names in them whatever their separator. */
public final class Tables {
  private Tables() {}

  /** The files that some statements read, each once. */
  public static Stream<Path> readBy(List<? extends Statement> statements) {
    return statements.stream()
        .flatMap(statement -> statement.eContents().stream())
        .filter(child -> child.eContainingFeature().getName().equals("path"))
        .flatMap(path -> resolve((Text) path))
        .distinct();
  }

  private static Stream<Path> resolve(Text path) {
    try {
      return Stream.of(Program.resolve(path));
    } catch (InvalidInputException e) {
      return Stream.empty();
    }
  }

  /** Where a name is a whole cell, an array's name or one of its indices, in any letter case. */
  public static Stream<Span> cells(String table, String name) {
    if (name.isEmpty()) {
      return Stream.empty();
    }
    String cell = "(?<![^\\s,;\"\\[\\uFEFF])" + Pattern.quote(name) + "(?![^\\s,;\"\\[\\]}])";
    return Pattern.compile(cell, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
        .matcher(table)
        .results()
        .map(match -> Span.between(match.start(), match.end()));
  }
}
