package dev.acq.ui.inline;

import dev.acq.ide.annotations.Annotation;
import dev.acq.ui.Palette;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;

/** Draws an annotation's text in the colour of its status. */
final class Ink {
  private Ink() {}

  /** Returns the width drawn. */
  static int draw(GC gc, Annotation annotation, int x, int y) {
    Color before = gc.getForeground();
    gc.setForeground(Palette.of(annotation.tone()).color());
    gc.drawString(annotation.text(), x, y, true);
    gc.setForeground(before);
    return gc.stringExtent(annotation.text()).x;
  }
}
