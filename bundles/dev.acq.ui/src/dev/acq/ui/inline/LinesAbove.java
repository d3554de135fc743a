package dev.acq.ui.inline;

import dev.acq.ide.annotations.Annotation;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.codemining.ICodeMiningProvider;
import org.eclipse.jface.text.codemining.LineHeaderCodeMining;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;

/** The annotations above one line, each on a line of its own. */
final class LinesAbove extends LineHeaderCodeMining {
  private final List<Annotation> lines;

  LinesAbove(int line, IDocument text, ICodeMiningProvider provider, List<Annotation> lines)
      throws BadLocationException {
    super(line, text, provider);
    this.lines = lines;
    setLabel(lines.stream().map(Annotation::text).collect(Collectors.joining("\n")));
  }

  @Override
  public Point draw(GC gc, StyledText widget, Color color, int x, int y) {
    var size = new Point(0, 0);
    for (Annotation line : lines) {
      size.x = Math.max(size.x, Ink.draw(gc, line, x, y + size.y));
      size.y += widget.getLineHeight() + widget.getLineSpacing();
    }
    return size;
  }
}
