package dev.acq.analysis.predict;

import dev.acq.core.source.Location;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A cell of a table that is probably wrong. All texts are plain, and not escaped.
 *
 * @param row its position among the table's rows
 * @param column its position in the table's header
 * @param expected what it should probably hold, spelled as the table does
 * @param mendable whether that is sure enough to write, with no other cell in question
 * @param certainty from 0 to 1. It ranks cells, and is no calibrated probability
 * @param rule the chief rule that it breaks, in words
 * @param expression that rule as a .acq expression, if there is a short one
 * @param reason what the rule says of this row, with its counts, and which cells might be wrong
 *     instead
 * @param place the row's cells that the rule reads, this one among them
 */
public record SuspiciousCell(
    int row,
    int column,
    Cell cell,
    Optional<String> expected,
    boolean mendable,
    double certainty,
    String rule,
    Optional<String> expression,
    String reason,
    List<Cell> place) {
  /** The code of a diagnostic about such a cell. */
  public static final String CODE = "suspicious-cell";

  /**
   * A cell as it is written.
   *
   * @param location has its file and line
   * @param column its name in the header
   */
  public record Cell(Location location, String column, String value) {}

  public SuspiciousCell {
    place = List.copyOf(place);
  }

  /** Whether its location is just the cell's text, as in a CSV file. */
  public boolean isEditable() {
    return cell.location().length() > 0
        && !cell.location().file().toString().toLowerCase(Locale.ROOT).endsWith(".json");
  }

  /** As {@code Price is 1.25, expected 12.50. SKU determines Price: ...}. */
  public String message() {
    return cell.column()
        + " is "
        + cell.value()
        + expected
            .map(text -> (mendable ? ", expected " : ", perhaps for ") + text)
            .orElse(", which is unlikely")
        + ". "
        + reason
        + ".";
  }
}
