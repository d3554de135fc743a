package dev.acq.ide.rename;

import dev.acq.ide.Document;
import dev.acq.ide.names.Tables;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Span;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Renames a variable where a table names it. The table's data is never touched. */
final class Headers {
  private Headers() {}

  /** No edits if the table does not name the variable, or the new name would need quoting there. */
  static List<Edit> rename(Document table, String oldName, String newName) {
    if (!newName.matches("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_ .-]*")) {
      return List.of();
    }
    String text = table.text();
    List<Span> cells = Tables.cells(text, oldName).filter(cell -> isColumn(text, cell)).toList();
    Stream<Span> named =
        text.matches("(?s)[\\s\\uFEFF]*[\\[{].*")
            ? cells.stream().filter(cell -> isKey(text, cell))
            : cells.stream()
                .filter(
                    cell ->
                        table.lines().lineOf(cell.offset())
                            == table.lines().lineOf(cells.get(0).offset()));
    return named.map(cell -> new Edit(cell, newName)).toList();
  }

  /** Whether it is no index, and no word among others in a title. */
  private static boolean isColumn(String text, Span cell) {
    int start = text.lastIndexOf('\n', cell.offset()) + 1;
    String before = text.substring(Math.max(start, cell.offset() - 200), cell.offset());
    return before.matches("(?s)(.*[,;\t\r\"\\uFEFF])? *") && !before.matches("(?s).*\\w\\[[^\\]]*");
  }

  private static boolean isKey(String text, Span cell) {
    return Pattern.compile("(\\[[^\"]*)?\"\\s*:")
        .matcher(text)
        .region(cell.end(), text.length())
        .lookingAt();
  }
}
