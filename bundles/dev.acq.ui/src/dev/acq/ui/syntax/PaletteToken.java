package dev.acq.ui.syntax;

import dev.acq.ui.Palette;
import org.eclipse.jface.text.TextAttribute;
import org.eclipse.jface.text.rules.Token;
import org.eclipse.swt.graphics.Color;
import org.jspecify.annotations.Nullable;

/** A token whose colour follows the theme. */
final class PaletteToken extends Token {
  private final Palette colour;
  private final int style;
  private @Nullable TextAttribute attribute;

  PaletteToken(Palette colour, int style) {
    super(null);
    this.colour = colour;
    this.style = style;
  }

  @Override
  public Object getData() {
    Color current = colour.color();
    if (attribute == null || !current.equals(attribute.getForeground())) {
      attribute = new TextAttribute(current, null, style);
    }
    return attribute;
  }
}
