package dev.acq.ide.formatting;

import dev.acq.ide.Document;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Span;
import dev.acq.language.formatting.Formatter;
import java.util.List;

/** Formats a document, or a selection in it. */
public final class Formatting {
  /** Editors apply each edit on its own, so beyond this many they become one. */
  private static final int MOST_EDITS = 500;

  private Formatting() {}

  /** Edits of white space alone, in ascending order; none if the text is formatted. */
  public static List<Edit> of(Document document) {
    return of(document, new Span(0, document.text().length()));
  }

  /** Those of the edits that touch a selection. */
  public static List<Edit> of(Document document, Span selection) {
    List<Edit> edits =
        Formatter.gaps(document.layout()).stream()
            .filter(gap -> gap.end() >= selection.offset() && gap.start() <= selection.end())
            .map(gap -> new Edit(Span.between(gap.start(), gap.end()), gap.text()))
            .toList();
    if (edits.size() <= MOST_EDITS) {
      return edits;
    }
    int start = edits.get(0).span().offset();
    int end = edits.get(edits.size() - 1).span().end();
    String formatted = Edit.apply(document.text().substring(0, end), edits);
    return List.of(new Edit(Span.between(start, end), formatted.substring(start)));
  }
}
