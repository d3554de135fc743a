package dev.acq.ide.names;

import dev.acq.language.formatting.Layout;
import dev.acq.language.formatting.Segment;

/** Finds the way in braces that hold settings of the form {@code key = value}. */
public final class Forms {
  private Forms() {}

  /** The brace that opens a statement's options, or -1. */
  public static int optionsOf(Layout layout, Segment statement) {
    boolean hasOptions =
        statement.kind() == Segment.Kind.CONJECTURES || layout.find(statement, "from") >= 0;
    return hasOptions ? layout.find(statement, "{") : -1;
  }

  /** The token before the {@code =} whose value, within these braces, holds a token; or -1. */
  public static int keyOf(Layout layout, int brace, int index) {
    for (int i = index; i > brace; i--) {
      if (layout.parent(i) == brace && layout.token(i).is(",")) {
        return -1;
      }
      if (layout.parent(i) == brace && layout.token(i).is("=")) {
        return i - 1;
      }
    }
    return -1;
  }
}
