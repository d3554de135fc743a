package dev.acq.ide.text;

import dev.acq.analysis.repair.TextEdit;
import java.util.List;

/** Replaces a span of a file by a text, which already has the file's line ends. */
public record Edit(Span span, String text) {
  public static Edit of(TextEdit edit) {
    return new Edit(new Span(edit.offset(), edit.length()), edit.text());
  }

  public static Edit insert(int offset, String text) {
    return new Edit(new Span(offset, 0), text);
  }

  /** Applies edits that are in ascending order and do not overlap. */
  public static String apply(String text, List<Edit> edits) {
    return TextEdit.apply(
        edits.stream().map(e -> new TextEdit(e.span.offset(), e.span.length(), e.text)).toList(),
        text);
  }
}
