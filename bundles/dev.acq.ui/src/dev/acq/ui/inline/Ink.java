package dev.acq.ui.inline;

import dev.acq.ide.annotations.Annotation;
import dev.acq.ide.text.Tone;
import dev.acq.ui.Palette;
import java.util.Locale;
import java.util.regex.Pattern;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;

/** Draws an annotation's text in the colours of its statuses. */
final class Ink {
  /** A scope's line has a column for each status, which starts with the status's word. */
  private static final Pattern COLUMN = Pattern.compile("(?<=  )(?=(?:fixed|excluded|open) )");

  private Ink() {}

  /** Returns the width drawn. */
  static int draw(GC gc, Annotation annotation, int x, int y) {
    Color before = gc.getForeground();
    String[] columns =
        annotation.tone() == Tone.PLAIN
            ? new String[] {annotation.text()}
            : COLUMN.split(annotation.text());
    int width = 0;
    for (int index = 0; index < columns.length; index++) {
      String column = columns[index];
      Tone tone =
          columns.length == 1
              ? annotation.tone()
              : index == 0
                  ? Tone.PLAIN
                  : Tone.valueOf(column.substring(0, column.indexOf(' ')).toUpperCase(Locale.ROOT));
      gc.setForeground(Palette.of(tone).color());
      gc.drawString(column, x + width, y, true);
      width += gc.stringExtent(column).x;
    }
    gc.setForeground(before);
    return width;
  }
}
