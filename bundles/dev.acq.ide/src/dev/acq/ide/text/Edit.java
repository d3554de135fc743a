package dev.acq.ide.text;

import java.util.List;

/** Replaces a span of a file by a text, which already has the file's line ends. */
public record Edit(Span span, String text) {
  public static Edit insert(int offset, String text) {
    return new Edit(new Span(offset, 0), text);
  }

  /** Applies edits that are in ascending order and do not overlap. */
  public static String apply(String text, List<Edit> edits) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Edit edit : edits) {
      result.append(text, copied, edit.span.offset()).append(edit.text);
      copied = edit.span.end();
    }
    return result.append(text, copied, text.length()).toString();
  }
}
