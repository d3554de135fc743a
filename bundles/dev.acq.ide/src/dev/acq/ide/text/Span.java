package dev.acq.ide.text;

import dev.acq.core.source.Location;

/** A run of characters, counted in UTF-16 units from the start of a text. */
public record Span(int offset, int length) {
  public static Span between(int start, int end) {
    return new Span(start, end - start);
  }

  public static Span of(Location location) {
    return new Span(location.offset(), location.length());
  }

  public int end() {
    return offset + length;
  }

  /** Whether a caret at this position is in the span or at one of its ends. */
  public boolean touches(int caret) {
    return offset <= caret && caret <= end();
  }

  public String of(String text) {
    return text.substring(offset, end());
  }
}
