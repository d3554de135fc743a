package dev.acq.ui.inline;

import dev.acq.ui.Palette;
import dev.acq.ui.fixes.Offer;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.codemining.ICodeMiningProvider;
import org.eclipse.jface.text.codemining.LineHeaderCodeMining;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;

/** A link at the top of a model, to a step that its file or project needs. */
final class OfferLink extends LineHeaderCodeMining {
  OfferLink(IDocument text, ICodeMiningProvider provider, Offer offer) throws BadLocationException {
    super(0, text, provider, click -> offer.action().run());
    setLabel(offer.label());
  }

  @Override
  public Point draw(GC gc, StyledText widget, Color color, int x, int y) {
    Color before = gc.getForeground();
    gc.setForeground(Palette.LINK.color());
    Point size = super.draw(gc, widget, color, x, y);
    gc.drawLine(x, y + widget.getBaseline() + 1, x + size.x, y + widget.getBaseline() + 1);
    gc.setForeground(before);
    return size;
  }
}
