package dev.acq.tables.formats;

import dev.acq.core.source.Diagnostic;
import dev.acq.tables.text.Numbers;
import dev.acq.tables.text.Texts;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Leaves out the row of totals that a spreadsheet may end with. */
final class TotalsRow {
  private static final Pattern CAPTION = Pattern.compile("(grand )?(totals?|sum):?");

  private TotalsRow() {}

  /** The table less its last row, if that is called a total and holds the sum of some column. */
  static Table without(Table table, Consumer<Diagnostic> report) {
    int last = table.rowCount() - 1;
    if (last < 2
        || !CAPTION.matcher(Texts.folded(table.text(last, 0))).matches()
        || IntStream.range(1, table.width())
            .noneMatch(column -> isSum(table, column, '.') || isSum(table, column, ','))) {
      return table;
    }
    report.accept(Diagnostic.note(table.location(last), "this row holds totals, and is left out"));
    return table.first(last);
  }

  private static boolean isSum(Table table, int column, char mark) {
    int last = table.rowCount() - 1;
    Optional<BigDecimal> total =
        Numbers.parse(table.text(last, column), mark).filter(number -> number.signum() != 0);
    BigDecimal sum = BigDecimal.ZERO;
    for (int row = 0; total.isPresent() && row < last; row++) {
      sum = sum.add(Numbers.parse(table.text(row, column), mark).orElse(BigDecimal.ZERO));
    }
    return total.isPresent() && total.get().compareTo(sum) == 0;
  }
}
