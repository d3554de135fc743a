package dev.acq.ide.fixes;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.core.source.UnreadableException;
import dev.acq.ide.Document;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.Shift;
import dev.acq.ide.text.Span;
import dev.acq.tables.formats.CsvWriter;
import dev.acq.tables.options.TableLimits;
import java.util.List;
import java.util.Optional;

/**
 * Writes the expected value into a suspicious cell of a CSV table.
 *
 * @param table the table's text in which the cell was found
 */
record CellFix(Location cell, String table, String value, String expected) implements Fix {
  /** None if the table can no longer be read, or has another text in that place. */
  static List<Fix> of(Document model, Diagnostic suspicious) {
    Location cell = suspicious.location();
    String value = suspicious.data().get(0);
    return read(model, cell)
        .filter(
            text -> cell.end() <= text.length() && unquoted(Span.of(cell).of(text)).equals(value))
        .<Fix>map(text -> new CellFix(cell, text, value, suspicious.data().get(1)))
        .stream()
        .toList();
  }

  private static Optional<String> read(Document model, Location cell) {
    try {
      return Optional.of(model.sources().read(cell.file(), TableLimits.MEGABYTES));
    } catch (UnreadableException e) {
      return Optional.empty();
    }
  }

  private static String unquoted(String source) {
    String text = source.strip();
    boolean quoted = text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
    return quoted ? text.substring(1, text.length() - 1).replace("\"\"", "\"").strip() : text;
  }

  @Override
  public String label() {
    return "Change "
        + value
        + " to "
        + expected
        + " in "
        + cell.file().getFileName()
        + ", line "
        + cell.line();
  }

  @Override
  public boolean isSlow() {
    return false;
  }

  @Override
  public Outcome apply(Document current, Cancellation cancellation) {
    StringBuilder row = new StringBuilder();
    new CsvWriter(row).row(List.of(expected));
    return read(current, cell)
        .flatMap(this::find)
        .<Outcome>map(
            span -> Outcome.Change.of(cell.file(), new Edit(span, row.toString().stripTrailing())))
        .orElse(
            new Outcome.Refusal(
                "The cell has changed since. Save the table, and it is checked again."));
  }

  /** The cell in a later text: wherever edits have moved it. */
  private Optional<Span> find(String now) {
    return new Shift(table, now)
        .follow(Span.of(cell))
        .filter(span -> span.of(now).equals(Span.of(cell).of(table)));
  }
}
