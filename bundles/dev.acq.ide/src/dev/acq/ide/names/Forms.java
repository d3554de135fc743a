package dev.acq.ide.names;

import dev.acq.language.parsing.Layout;
import dev.acq.language.parsing.Segment;
import dev.acq.language.parsing.Token;

/** Finds the way in braces that hold settings of the form {@code key = value}. */
public final class Forms {
  private Forms() {}

  /** The brace that opens a statement's options, or -1. */
  public static int optionsOf(Layout layout, Segment statement) {
    boolean hasOptions =
        statement.kind() == Segment.Kind.CONJECTURES || layout.find(statement, "from") >= 0;
    return hasOptions ? layout.find(statement, "{") : -1;
  }

  /** Whether a statement's braces give values to variables. */
  public static boolean holdsValues(Layout layout, Segment statement) {
    Token mode = layout.token(statement.first() + 1);
    boolean isCase =
        statement.kind() == Segment.Kind.PREDICT || mode.is("accepts") || mode.is("rejects");
    return (statement.kind().isExample() || isCase) && layout.find(statement, "from") < 0;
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
