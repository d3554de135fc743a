package dev.acq.ui.inline;

import dev.acq.ui.Palette;
import dev.acq.ui.builder.AcqNature;
import org.eclipse.core.resources.IProject;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.codemining.ICodeMiningProvider;
import org.eclipse.jface.text.codemining.LineHeaderCodeMining;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;

/** A link at the top of a model whose project lacks the builder. */
final class BuilderOffer extends LineHeaderCodeMining {
  BuilderOffer(IDocument text, ICodeMiningProvider provider, IProject project)
      throws BadLocationException {
    super(0, text, provider, click -> AcqNature.setLater(project, true));
    setLabel("Enable the Acq builder for " + project.getName());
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
