package dev.acq.analysis.starter;

import dev.acq.tables.values.ColumnProfile;
import java.util.List;
import java.util.regex.Pattern;

/** Tells the columns that name or number rows from those that describe them. */
final class Identifying {
  private static final Pattern NAME =
      Pattern.compile(
          "(?i:(.*[ _.-])?(id|uuid|guid)|name|key|no\\.?|nr\\.?|#|index|row|serial|unnamed:"
              + " ?0)|.*\\p{Ll}(Id|ID)");

  private static final int FEWEST_ROWS_FOR_FIRST = 4;
  private static final int FEWEST_ROWS_FOR_OTHERS = 10;
  private static final int MOST_CATEGORIES = 50;

  private Identifying() {}

  /**
   * @param labelled whether constraints are to be learned. A name that mostly differs is of no use
   *     for that, while for prediction even one that seldom repeats can determine other columns
   */
  static boolean isIdentifier(ColumnProfile column, boolean first, boolean labelled) {
    int distinct = column.values().size();
    int rows = column.filled();
    boolean mostlyDistinct = distinct > rows * (labelled ? 0.5 : 0.95);
    if (NAME.matcher(column.name()).matches() && mostlyDistinct) {
      return true;
    }
    boolean unique =
        distinct == rows
            && rows >= (first || isSerial(column) ? FEWEST_ROWS_FOR_FIRST : FEWEST_ROWS_FOR_OTHERS);
    return switch (column.type()) {
      case SYMBOL -> unique || (mostlyDistinct && distinct > MOST_CATEGORIES);
      case INTEGER -> unique && first && isNumbering(column);
      default -> false;
    };
  }

  /** Whether the texts are one word with different numbers, such as {@code A17} and {@code A18}. */
  private static boolean isSerial(ColumnProfile column) {
    List<String> stems =
        column.values().stream()
            .map(value -> value.replaceFirst("\\d+$", ""))
            .distinct()
            .limit(2)
            .toList();
    return stems.size() == 1 && !stems.get(0).isEmpty();
  }

  /** Whether the numbers nearly count up. Few small numbers do that by chance. */
  private static boolean isNumbering(ColumnProfile column) {
    int count = column.values().size();
    long least = Long.parseLong(column.values().get(0));
    long span = Long.parseLong(column.values().get(count - 1)) - least + 1;
    return count >= FEWEST_ROWS_FOR_OTHERS ? span <= 2L * count : span == count && least >= 100;
  }
}
