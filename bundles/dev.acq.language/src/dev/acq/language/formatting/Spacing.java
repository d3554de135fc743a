package dev.acq.language.formatting;

/** Which neighbours on a line have a space between them. */
final class Spacing {
  private final Syntax syntax;
  private final Statement statement;

  Spacing(Syntax syntax, Statement statement) {
    this.syntax = syntax;
    this.statement = statement;
  }

  boolean spaceBefore(int index) {
    Token left = syntax.token(index - 1);
    Token right = syntax.token(index);
    if (right.is("}")) {
      return !left.is("{") && isBlock(syntax.partner(index));
    }
    if (left.is("{")) {
      return isBlock(index - 1);
    }
    if (left.opens() || right.closes() || right.is(",")) {
      return false;
    }
    if (right.is(":")) {
      return statement.kind() == Statement.Kind.VAR;
    }
    if (left.is("..") || right.is("..")) {
      return left.is(",");
    }
    if (right.is("(") || right.is("[")) {
      return !endsOperand(index - 1);
    }
    // "--x" would read as a decrement.
    return !left.is("-") || endsOperand(index - 2) || right.is("-");
  }

  /** The word after {@code expect} is a name to the lexer, but no operand. */
  private boolean endsOperand(int index) {
    return syntax.token(index).endsOperand() && !syntax.token(index - 1).is("expect");
  }

  /** A statement's own braces are padded; those of a set are not. */
  private boolean isBlock(int brace) {
    Token before = syntax.token(brace - 1);
    return syntax.parent(brace) < 0 && before.kind() != Token.Kind.SIGN && !before.is("in");
  }
}
