package dev.acq.ui;

import dev.acq.ide.text.Tone;
import java.util.Locale;
import org.eclipse.jface.resource.ColorRegistry;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;

/** The colours that users can set under Colors and Fonts. The dark theme overrides them. */
public enum Palette {
  KEYWORD,
  FUNCTION,
  NUMBER,
  STRING,
  COMMENT,
  FIXED,
  EXCLUDED,
  OPEN,
  FAILED,
  NOTE,
  LINK;

  /** The colour that repeats a status. */
  public static Palette of(Tone tone) {
    return switch (tone) {
      case PLAIN -> NOTE;
      case FIXED, PASSED -> FIXED;
      case EXCLUDED -> EXCLUDED;
      case OPEN -> OPEN;
      case FAILED -> FAILED;
    };
  }

  /** The colour in the current theme. */
  public Color color() {
    return registry().get(AcqPlugin.ID + "." + name().toLowerCase(Locale.ROOT));
  }

  /** This colour thinned with a background; a share of 1 is the colour itself. */
  public Color over(Color background, double share) {
    Color own = color();
    return new Color(
        mix(own.getRed(), background.getRed(), share),
        mix(own.getGreen(), background.getGreen(), share),
        mix(own.getBlue(), background.getBlue(), share));
  }

  /** Runs an action whenever one of these colours changes, for as long as a widget lives. */
  public static void onChange(Widget owner, Runnable action) {
    ColorRegistry registry = registry();
    IPropertyChangeListener listener =
        event -> {
          if (event.getProperty().startsWith(AcqPlugin.ID)) {
            UiThread.later(owner, action);
          }
        };
    registry.addListener(listener);
    owner.addListener(SWT.Dispose, event -> registry.removeListener(listener));
  }

  private static int mix(int front, int back, double share) {
    return (int) Math.round(front * share + back * (1 - share));
  }

  private static ColorRegistry registry() {
    return PlatformUI.getWorkbench().getThemeManager().getCurrentTheme().getColorRegistry();
  }
}
