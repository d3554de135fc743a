package dev.acq.tables.formats;

import dev.acq.core.Numerals;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.text.Texts;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tells data from what may follow it after a blank row: notes, or another table. */
final class TableEnd {
  private static final Pattern NOTE =
      Pattern.compile("(?s)[#*].*|[^:]*\\p{L}: .*|\\S+ = .*|(\\S+ ){3}.*");
  private static final Pattern RULE = Pattern.compile("[-=_`]{3,}");
  private static final int MOST_NOTES = 20;

  private final Cells cells;
  private final Set<String> names;
  private final int first;
  private final BitSet seen = new BitSet();

  /**
   * @param first the first row of data
   */
  TableEnd(Cells cells, List<String> names, int first) {
    this.cells = cells;
    this.names =
        names.stream()
            .filter(name -> !name.isEmpty())
            .map(Texts::folded)
            .collect(Collectors.toSet());
    this.first = first;
  }

  /**
   * The number of rows less the last ones that are lone sentences, such as {@code Source: shop}.
   */
  int beforeNotes(Consumer<Diagnostic> report) {
    int end = cells.rowCount();
    int least = Math.max(first + 1, end - MOST_NOTES);
    for (int row = end - 1; names.size() > 1 && row >= least && isNote(row); row--) {
      end = cells.isAfterBlank(row) || RULE.matcher(cells.text(row, 0)).matches() ? row : end;
    }
    if (end < cells.rowCount()) {
      report.accept(
          Diagnostic.note(
              cells.location(end),
              Numerals.count(cells.rowCount() - end, "row is", "rows are")
                  + " taken as a note below the table, not as data"));
    }
    return end;
  }

  /** To be called for each row of data in turn. */
  void refuseSecondTable(int row) {
    if (row > first && cells.isAfterBlank(row)) {
      int header = cells.filled(row) == 1 && row + 1 < cells.rowCount() ? row + 1 : row;
      if (isHeader(header, row - 1)) {
        throw new InvalidInputException(
            cells.location(header),
            "a second table starts here, with a header of its own; move it to another file or"
                + " sheet. If this row is data, remove the blank row above");
      }
    }
    for (int id : cells.row(row)) {
      seen.set(id);
    }
  }

  private boolean isNote(int row) {
    int column = cells.usedWidth(row) - 1;
    int id = cells.id(row, column);
    return cells.filled(row) == 1
        && (NOTE.matcher(cells.text(id)).matches() || RULE.matcher(cells.text(id)).matches())
        && IntStream.range(first, row).noneMatch(above -> cells.id(above, column) == id);
  }

  /** New words only, of which one is a column's name, or stands between or above quantities. */
  private boolean isHeader(int row, int lastData) {
    if (row + 1 >= cells.rowCount()
        || cells.isAfterBlank(row + 1)
        || cells.filled(row) < 2
        || Arrays.stream(cells.row(row)).anyMatch(id -> id != Cells.EMPTY && seen.get(id))) {
      return false;
    }
    int[] used =
        IntStream.range(0, cells.usedWidth(row))
            .filter(column -> cells.id(row, column) != Cells.EMPTY)
            .toArray();
    Set<String> texts =
        Arrays.stream(used)
            .mapToObj(column -> Texts.folded(cells.text(row, column)))
            .collect(Collectors.toSet());
    boolean repeated = first > 0 && Arrays.equals(cells.row(row), cells.row(first - 1));
    return !repeated
        && texts.stream().allMatch(HeaderSearch::isWord)
        && (texts.stream().anyMatch(names::contains)
            || Arrays.stream(used)
                .anyMatch(
                    column ->
                        HeaderSearch.isQuantity(cells.text(lastData, column))
                            || HeaderSearch.isQuantity(cells.text(row + 1, column))));
  }
}
