package dev.acq.ide.names;

import dev.acq.ide.text.Span;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a name among the cells or keys of a table, whatever its separator. */
public final class TableCells {
  private TableCells() {}

  /** Where a name is a whole cell, an array's name or one of its indices, in any letter case. */
  public static Stream<Span> find(String table, String name) {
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
