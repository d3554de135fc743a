package dev.acq.ide.folding;

import dev.acq.core.source.Lines;
import dev.acq.ide.Document;
import dev.acq.ide.outline.Outline;
import dev.acq.ide.outline.OutlineItem;
import dev.acq.ide.text.Span;
import dev.acq.language.parsing.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Folds statements, library entries, comments, and long runs of examples. */
public final class Folding {
  private Folding() {}

  /** The folds by their start; they nest, and no two start on one line. */
  public static List<Fold> of(Document document) {
    List<Fold> folds = new ArrayList<>();
    addStatements(document, Outline.of(document), folds);
    addComments(document, folds);
    Lines lines = document.lines();
    Map<Integer, Fold> byLine = new TreeMap<>();
    for (Fold fold : folds) {
      int line = lines.lineOf(fold.span().offset());
      if (lines.lineOf(fold.span().end()) > line) {
        byLine.putIfAbsent(line, fold);
      }
    }
    return List.copyOf(byLine.values());
  }

  private static void addStatements(Document document, List<OutlineItem> items, List<Fold> folds) {
    for (OutlineItem item : items) {
      folds.add(new Fold(item.span(), false));
      addStatements(document, item.children(), folds);
    }
  }

  private static void addComments(Document document, List<Fold> folds) {
    Lines lines = document.lines();
    int previousLine = -1;
    for (Token comment : document.layout().comments()) {
      int line = lines.lineOf(comment.offset());
      boolean alone =
          comment.text().startsWith("//")
              && document.text().substring(lines.start(line), comment.offset()).isBlank();
      int start = comment.offset();
      if (alone && line == previousLine + 1) {
        start = folds.remove(folds.size() - 1).span().offset();
      }
      folds.add(new Fold(Span.between(start, comment.end()), true));
      previousLine = alone ? line : -1;
    }
  }
}
