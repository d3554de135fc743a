package dev.acq.patterns.instances;

import dev.acq.core.Names;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An index set as the model writes it. Arrays whose index sets read the same share an axis.
 *
 * @param low the source of its first index, if it is written as a range
 * @param high likewise of its last
 */
public record Axis(String source, Kind kind, @Nullable String low, @Nullable String high) {
  /** What the order of the indices means. */
  public enum Kind {
    /** People, or the rows of a list: their order means nothing. */
    ITEMS,
    /** Symbols in order. */
    SEQUENCE,
    NUMBERS,
    DATES
  }

  public boolean isOrdered() {
    return kind != Kind.ITEMS;
  }

  /** Whether one may add to its indices. */
  public boolean isArithmetic() {
    return kind == Kind.NUMBERS || kind == Kind.DATES;
  }

  /** Its name, unless it is written in place. */
  public Optional<String> name() {
    if (Names.isBare(source)) {
      return Optional.of(source);
    }
    return source.startsWith("'") && source.endsWith("'") && !source.contains("..")
        ? Optional.of(source.substring(1, source.length() - 1).replace("''", "'"))
        : Optional.empty();
  }
}
