package dev.acq.ui.inline;

import dev.acq.ide.annotations.Annotation;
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
    return new Point(gap + Ink.draw(gc, note, x + gap, y), widget.getLineHeight());
  }
}
