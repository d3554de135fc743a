package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.ui.Icon;
import dev.acq.ui.Palette;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.Test;

@SuppressWarnings("restriction")
class ThemeTest extends InWorkbench {
  @Test
  void everyColourIsReadableOnTheEditorsBackgroundInBothThemes() throws Exception {
    OpenModel model = open(TALKS);
    StyledText text = model.editor().widget();
    IThemeEngine themes = PlatformUI.getWorkbench().getService(IThemeEngine.class);
    String light = themes.getActiveTheme().getId();
    assertReadableOn(text.getBackground());
    try {
      themes.setTheme("org.eclipse.e4.ui.css.theme.e4_dark", false);
      waitFor(() -> luminance(text.getBackground()) < 0.1);
      waitFor(() -> Palette.KEYWORD.color().equals(text.getStyleRangeAtOffset(0).foreground));
      assertReadableOn(text.getBackground());

    } finally {
      themes.setTheme(light, false);
    }
  }

  @Test
  void everyIconIsDrawnFromItsFile() {
    for (Icon icon : Icon.values()) {
      assertEquals(new Rectangle(0, 0, 16, 16), icon.image().getBounds(), icon.name());
    }
  }

  private static void assertReadableOn(Color background) {
    for (Palette colour : Palette.values()) {
      double ratio = (luminance(colour.color()) + 0.05) / (luminance(background) + 0.05);
      assertTrue(Math.max(ratio, 1 / ratio) >= 4.5, colour + " has a contrast of " + ratio);
    }
  }

  /** As the Web Content Accessibility Guidelines define it. */
  private static double luminance(Color colour) {
    return 0.2126 * linear(colour.getRed())
        + 0.7152 * linear(colour.getGreen())
        + 0.0722 * linear(colour.getBlue());
  }

  private static double linear(int channel) {
    double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
  }
}
