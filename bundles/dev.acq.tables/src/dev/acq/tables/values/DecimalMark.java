package dev.acq.tables.values;

import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.formats.Table;
import dev.acq.tables.text.Numbers;
import dev.acq.tables.text.Texts;
import java.math.BigDecimal;
import java.util.Optional;

/**
 * Settles for a column whether {@code 1,250} and {@code 1.250} are a little over one or over a
 * thousand.
 */
final class DecimalMark {
  private DecimalMark() {}

  /**
   * Any cell with only one reading decides. Without one, the mark that is usual with the file's
   * separator is a decimal mark.
   *
   * @throws InvalidInputException if that leaves a cell open
   */
  static char of(Table table, int column) {
    char usual = table.cells().separator() == ';' ? ',' : '.';
    int points = 0;
    int commas = 0;
    int doubtful = -1;
    for (int row : table.firstRowsOfTexts(column)) {
      String text = table.text(row, column);
      if (text.indexOf('.') < 0 && text.indexOf(',') < 0) {
        continue;
      }
      boolean point = Numbers.parse(text, '.').isPresent();
      boolean comma = Numbers.parse(text, ',').isPresent();
      points += point && !comma ? 1 : 0;
      commas += comma && !point ? 1 : 0;
      if (point && comma && doubtful < 0 && text.indexOf(usual) < 0) {
        doubtful = row;
      }
    }
    if (points != commas) {
      return points > commas ? '.' : ',';
    }
    if (doubtful >= 0) {
      throw new InvalidInputException(
          table.aboutCell(
              doubtful,
              column,
              Texts.shown(table.text(doubtful, column))
                  + " may have decimals or thousands; write thousands without a separator, and"
                  + " decimals with '"
                  + usual
                  + "'"));
    }
    return usual;
  }

  /** Reads with the column's mark where it can, and else with the other, as people mix them. */
  static Optional<BigDecimal> read(String text, char mark) {
    return Numbers.parse(text, mark).or(() -> Numbers.parse(text, mark == '.' ? ',' : '.'));
  }
}
