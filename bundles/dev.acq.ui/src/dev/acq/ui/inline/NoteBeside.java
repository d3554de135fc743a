package dev.acq.ui.inline;

import dev.acq.ide.annotations.Annotation;
import dev.acq.ide.text.Sentences;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.codemining.ICodeMiningProvider;
import org.eclipse.jface.text.codemining.LineEndCodeMining;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;

/** An annotation at the end of a line. */
final class NoteBeside extends LineEndCodeMining {
  /** Beside a line that leaves no room, a note still says this much. */
  private static final int FEWEST_LETTERS = 16;

  private final Annotation note;

  NoteBeside(int line, IDocument text, ICodeMiningProvider provider, Annotation note)
      throws BadLocationException {
    super(text, line, provider);
    this.note = note;
    setLabel(note.text());
  }

  @Override
  public Point draw(GC gc, StyledText widget, Color color, int x, int y) {
    int gap = gc.stringExtent("  ").x;
    // As if not scrolled sideways, since scrolling moves what is drawn without redrawing it.
    int room = widget.getClientArea().width - widget.getHorizontalPixel() - x - 2 * gap;
    return new Point(gap + Ink.draw(gc, fitted(gc, room), x + gap, y), widget.getLineHeight());
  }

  /** The note, cut to a width in pixels. */
  private Annotation fitted(GC gc, int room) {
    int letters =
        Math.max(FEWEST_LETTERS, (int) (room / gc.getFontMetrics().getAverageCharacterWidth()));
    return new Annotation(
        note.offset(), note.placement(), Sentences.shortened(note.text(), letters), note.tone());
  }
}
