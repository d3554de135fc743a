package dev.acq.tables.formats;

import dev.acq.tables.text.FormulaGuard;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/**
 * Writes comma-separated rows in which no cell turns into a formula when a spreadsheet opens them.
 */
public final class CsvWriter {

  private final CSVFormat quoted = CSVFormat.DEFAULT.builder().setQuoteMode(QuoteMode.ALL).get();

  private final Appendable out;

  public CsvWriter(Appendable out) {
    this.out = out;
  }

  /**
   * Writes a row and a line feed. A text that starts like a formula gets an apostrophe before it,
   * which Acq's readers drop again. Numbers and a lone sign stay as they are.
   */
  public void row(List<String> cells) {
    try {
      for (int i = 0; i < cells.size(); i++) {
        String cell = FormulaGuard.guarded(cells.get(i));
        if (cell.isEmpty() && cells.size() > 1) {
          out.append(i == 0 ? "" : ",");
        } else {
          // A spreadsheet that splits on these would see the start of a new cell.
          boolean splits = cell.indexOf(';') >= 0 || cell.indexOf('\t') >= 0;
          (splits ? quoted : CSVFormat.DEFAULT).print(cell, out, i == 0);
        }
      }
      out.append('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
