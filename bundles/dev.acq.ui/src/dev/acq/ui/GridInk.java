package dev.acq.ui;

import java.util.stream.Stream;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** Measures and sets the text of a grid's cells. */
public final class GridInk {
  private GridInk() {}

  public static Font bold() {
    return JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT);
  }

  /** Of any line of these texts. */
  public static int widest(GC gc, Stream<String> texts) {
    return texts
        .distinct()
        .flatMap(String::lines)
        .distinct()
        .mapToInt(text -> gc.stringExtent(text).x)
        .max()
        .orElse(0);
  }

  public static void centre(GC gc, String text, Rectangle box) {
    Point size = gc.stringExtent(text);
    gc.drawString(text, box.x + (box.width - size.x) / 2, box.y + (box.height - size.y) / 2, true);
  }
}
