package dev.acq.tables.formats;

import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.text.Numbers;
import dev.acq.tables.text.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The rows that head a table, by their positions in its cells.
 *
 * @param rows the first has the names. The others, such as groups or units, complete those that are
 *     empty or stand twice
 */
record Header(Cells cells, List<Integer> rows) {
  /** As the option {@code header} has it. */
  static Header given(TableSource source, Cells cells) {
    List<Integer> rows = new ArrayList<>();
    for (String word : source.options().list(TableOption.HEADER)) {
      int line = Numbers.whole(word).orElse(0);
      if (line < 1) {
        throw source.error(
            "'header' takes the number of a row, from 1, and not "
                + Texts.shown(word)
                + "; for a file without a header, use 'columns'");
      }
      int row = cells.rowFrom(line);
      if (row == cells.rowCount() || cells.line(row) != line) {
        throw source.error(
            "row " + line + " of " + source.shown() + " is empty, so it is not the header");
      }
      rows.add(row);
    }
    return new Header(cells, rows.stream().distinct().toList());
  }

  int main() {
    return rows.get(0);
  }

  int last() {
    return Collections.max(rows);
  }

  /** The value of the option {@code header}. */
  List<String> lines() {
    return rows.stream().map(row -> Integer.toString(cells.line(row))).toList();
  }

  List<String> names() {
    List<String> names = new HeaderSearch(cells).names(main());
    Map<String, Long> uses =
        names.stream().collect(Collectors.groupingBy(name -> name, Collectors.counting()));
    for (int column = 0; rows.size() > 1 && column < names.size(); column++) {
      if (names.get(column).isEmpty() || uses.getOrDefault(names.get(column), 0L) > 1) {
        names.set(column, completed(column));
      }
    }
    return names;
  }

  private String completed(int column) {
    return rows.stream()
        .sorted()
        .map(
            row ->
                row < main() && cells.id(main(), column) != Cells.EMPTY
                    ? group(row, column)
                    : cells.text(row, column))
        .filter(text -> !text.isEmpty())
        .distinct()
        .collect(Collectors.joining(" "));
  }

  /** A merged cell that was saved as text stands only above the first of its columns. */
  private String group(int row, int column) {
    int first = column;
    while (first > 0 && cells.id(row, first) == Cells.EMPTY) {
      first--;
    }
    return cells.text(row, first);
  }
}
