package dev.acq.analysis.explain;

import dev.acq.core.source.Location;
import java.util.Optional;

/**
 * A stretch of a sentence. Its text is plain and may be the user's own, so whoever writes it into
 * markup must escape it.
 *
 * @param code whether it is .acq source, best set in a fixed-width font
 * @param link where the example, rule, given or candidate that it names is written
 */
public record Span(String text, boolean code, Optional<Location> link) {
  static Span words(String text) {
    return new Span(text, false, Optional.empty());
  }

  static Span code(String text) {
    return new Span(text, true, Optional.empty());
  }

  static Span name(String text, Location location) {
    return new Span(text, false, Optional.of(location));
  }

  static Span code(String text, Location location) {
    return new Span(text, true, Optional.of(location));
  }

  /** Source stands in backticks, or the {@code or} in it would read as part of the sentence. */
  String plain() {
    return code ? "`" + text + "`" : text;
  }
}
