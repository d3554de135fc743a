package dev.acq.analysis.repair;

import java.util.List;

/** Replaces a stretch of a text. */
public record TextEdit(int offset, int length, String text) {
  /** The text after edits that are ascending and do not overlap. */
  public static String apply(List<TextEdit> edits, String original) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (TextEdit edit : edits) {
      result.append(original, copied, edit.offset()).append(edit.text());
      copied = edit.offset() + edit.length();
    }
    return result.append(original, copied, original.length()).toString();
  }
}
