package dev.acq.language.formatting;

/** A token as written, with its quotes. */
public record Token(Kind kind, int offset, String text) {
  /** The lexical classes. */
  public enum Kind {
    /** A name without quotes that is not reserved. */
    WORD,
    KEYWORD,
    QUOTED_NAME,
    STRING,
    NUMBER,
    /** An operator, a bracket, a separator or {@code _}. */
    SIGN,
    COMMENT,
    /** A character that the language lacks. */
    STRAY,
    /** Before the first token and after the last. */
    NONE
  }

  public int end() {
    return offset + text.length();
  }

  public boolean is(String spelling) {
    return text.equals(spelling);
  }

  public boolean isName() {
    return kind == Kind.WORD || kind == Kind.QUOTED_NAME;
  }

  public boolean opens() {
    return is("(") || is("[") || is("{");
  }

  public boolean closes() {
    return is(")") || is("]") || is("}");
  }

  /** Whether an expression, and so a statement, can end with this token. */
  public boolean endsOperand() {
    return switch (kind) {
      case WORD, QUOTED_NAME, STRING, NUMBER -> true;
      case KEYWORD -> is("true") || is("false") || is("bool") || is("variables");
      default -> closes() || is("_");
    };
  }

  /** Whether the closing quote is missing. */
  public boolean isUnclosed() {
    if (kind != Kind.STRING && kind != Kind.QUOTED_NAME) {
      return false;
    }
    char quote = text.charAt(0);
    return text.chars().filter(c -> c == quote).count() % 2 != 0;
  }

  /** The text without its quotes. */
  public String value() {
    if (kind != Kind.STRING && kind != Kind.QUOTED_NAME) {
      return text;
    }
    String inner = text.substring(1, text.length() - (isUnclosed() ? 0 : 1));
    return kind == Kind.STRING ? inner : inner.replace("''", "'");
  }
}
