package dev.acq.tables.options;

import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import java.util.Locale;

/** What a table may hold. A larger one is refused before it fills the memory. */
public final class TableLimits {
  public static final int MEGABYTES = 50;
  public static final int ROWS = 1_000_000;

  /** Blank ones included. */
  public static final int LINES = 5_000_000;

  public static final int COLUMNS = 20_000;
  public static final int CELLS = 25_000_000;
  public static final int DISTINCT_TEXTS = 2_000_000;

  /** Examples times variables, since an example has room for every variable. */
  public static final int VALUES = 50_000_000;

  public static final int JSON_NESTING = 32;
  public static final int BANDS = 1_000;

  private TableLimits() {}

  public static InvalidInputException exceeded(Location where, int limit, String what) {
    return new InvalidInputException(
        where, String.format(Locale.ROOT, "the table is over the limit of %,d %s", limit, what));
  }
}
