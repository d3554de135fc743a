package dev.acq.analysis.rules;

import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import java.util.List;
import java.util.Optional;

/**
 * One thing that is wrong with a draft, or probably is. All texts are plain.
 *
 * @param message who, when and by how much, and then the rule
 * @param rule in words, without a full stop
 * @param constraint the rule as an expression, if it has one
 * @param status the rule's standing, such as {@code given} or {@code likely}
 * @param cells all cells of the place that the file has
 */
public record Finding(
    Kind kind,
    Location location,
    String message,
    String rule,
    Optional<String> constraint,
    String status,
    List<Cell> cells) {
  /** The code of a diagnostic about a finding. */
  public static final String CODE = "draft-finding";

  /** What was found. */
  public enum Kind {
    UNKNOWN_VALUE,
    SUSPICIOUS_CELL,
    BROKEN_RULE
  }

  /**
   * A cell as it is written.
   *
   * @param column its heading
   */
  public record Cell(Location location, String column, String value) {}

  public Finding {
    cells = List.copyOf(cells);
  }

  public Diagnostic asError() {
    return Diagnostic.error(location, message).withCode(CODE);
  }
}
