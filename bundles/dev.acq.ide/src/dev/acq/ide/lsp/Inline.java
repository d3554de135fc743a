package dev.acq.ide.lsp;

import dev.acq.ide.Document;
import dev.acq.ide.annotations.Annotation;
import dev.acq.ide.annotations.Annotation.Placement;
import dev.acq.ide.annotations.Annotations;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Annotations as code lenses above a line, and as inlay hints at its end. */
final class Inline {
  private Inline() {}

  /** A client without inlay hints gets every annotation as a lens. */
  static List<CodeLens> lenses(Document document, Findings findings, boolean hasHints) {
    return Annotations.of(document, findings).stream()
        .filter(annotation -> annotation.placement() == Placement.ABOVE || !hasHints)
        .map(
            annotation ->
                new CodeLens(
                    Protocol.range(document, new Span(annotation.offset(), 0)),
                    new Command(annotation.text(), ""),
                    null))
        .toList();
  }

  static List<InlayHint> hints(Document document, Findings findings, Span visible) {
    List<InlayHint> hints = new ArrayList<>();
    for (Annotation annotation : Annotations.of(document, findings)) {
      if (annotation.placement() == Placement.BESIDE && visible.touches(annotation.offset())) {
        Position end = Protocol.position(document, annotation.offset());
        InlayHint hint = new InlayHint(end, Either.forLeft(annotation.text()));
        hint.setPaddingLeft(true);
        hints.add(hint);
      }
    }
    return hints;
  }
}
