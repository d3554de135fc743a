package dev.acq.language.formatting;

import dev.acq.language.parsing.Layout;
import dev.acq.language.parsing.Segment;
import dev.acq.language.parsing.Token;

/** Which neighbours on a line have a space between them. */
final class Spacing {
  private final Layout layout;
  private final Segment statement;

  Spacing(Layout layout, Segment statement) {
    this.layout = layout;
    this.statement = statement;
  }

  boolean spaceBefore(int index) {
    Token left = layout.token(index - 1);
    Token right = layout.token(index);
    if (right.is("}")) {
      return !left.is("{") && isBlock(layout.partner(index));
    }
    if (left.is("{")) {
      return isBlock(index - 1);
    }
    if (left.opens() || right.closes() || right.is(",")) {
      return false;
    }
    if (right.is(":")) {
      return statement.kind() == Segment.Kind.VAR || statement.kind() == Segment.Kind.CONST;
    }
    if (left.is("..") || right.is("..")) {
      return left.is(",");
    }
    if (right.is("(") || right.is("[")) {
      return !layout.token(index - 1).endsOperand();
    }
    // A sign joined to a minus would read, or lex, as another sign.
    boolean isSign = right.kind() == Token.Kind.SIGN && !right.opens();
    return !left.is("-") || layout.token(index - 2).endsOperand() || isSign;
  }

  /** A statement's own braces are padded; those of a set are not. */
  private boolean isBlock(int brace) {
    Token before = layout.token(brace - 1);
    return layout.parent(brace) < 0 && before.kind() != Token.Kind.SIGN && !before.is("in");
  }
}
