package dev.acq.tables.layouts;

import dev.acq.core.Numerals;
import dev.acq.core.Variable;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.formats.Table;
import dev.acq.tables.values.ValueReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * Collects the errors in a table, so that one run shows several, and gives up after enough of them.
 */
public final class Faults {
  public static final String OUTSIDE_DOMAIN = "outside-domain";

  public static final int MOST = 20;

  private final CaseTable.Strays strays;
  private final Consumer<Diagnostic> report;
  private final List<Diagnostic> errors = new ArrayList<>();
  private int tolerated;

  public Faults(CaseTable.Strays strays, Consumer<Diagnostic> report) {
    this.strays = strays;
    this.report = report;
  }

  public void add(Diagnostic error) {
    errors.add(error);
    if (errors.size() == MOST) {
      errors.add(Diagnostic.note(error.location(), "the rest of this table is not checked"));
      throw new InvalidInputException(errors);
    }
  }

  /** A cell that is no value of its variable. */
  public void stray(Table table, int row, ValueReader reader, Variable variable) {
    int column = reader.column();
    String text = table.text(row, column);
    if (strays == CaseTable.Strays.REFUSED
        || (strays == CaseTable.Strays.REFUSED_UNLESS_LONG && !reader.isTooLong(text))) {
      add(
          table
              .aboutCell(row, column, reader.complaint(text))
              .withCode(OUTSIDE_DOMAIN, variable.shape().name(), text));
    } else if (++tolerated <= MOST) {
      String fate = countsAsMissing() ? ". It counts as missing" : ". Its row is not judged";
      report.accept(table.cellWarning(row, column, reader.complaint(text) + fate));
    }
  }

  /** Throws the errors, if there are any. */
  public void finish(Table table, ValueReader[] readers) {
    if (!errors.isEmpty()) {
      throw new InvalidInputException(errors);
    }
    Arrays.stream(readers).flatMap(reader -> reader.doubt().stream()).forEach(report);
    if (tolerated > MOST) {
      report.accept(
          Diagnostic.warning(
              table.source().asked(),
              Numerals.count(tolerated - MOST, "more cell")
                  + (countsAsMissing()
                      ? Numerals.agreeing(
                          tolerated - MOST,
                          " is outside its domain, and counts as missing",
                          " are outside their domains, and count as missing")
                      : " cannot be held exactly")));
    }
  }

  private boolean countsAsMissing() {
    return strays == CaseTable.Strays.MISSING;
  }
}
