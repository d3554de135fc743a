package dev.acq.language.parsing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A word, sign or comment. Spaces are no tokens.
 *
 * @param text as written
 */
public record Token(Kind kind, int offset, String text) {
  /** What a token is. */
  public enum Kind {
    /** A reserved word, the word that starts a statement, or that after {@code expect}. */
    KEYWORD,
    /** Bare or in single quotes. */
    NAME,
    NUMBER,
    /** In double quotes. */
    TEXT,
    /** An operator, a bracket, punctuation or {@code _}. */
    SIGN,
    COMMENT,
    /** A character that the language has no use for. */
    OTHER
  }

  /** The tokens of any text, however broken. */
  public static List<Token> split(String text) {
    Layout layout = new Layout(text);
    List<Token> tokens = new ArrayList<>(layout.comments());
    for (int i = 0; i < layout.size(); i++) {
      tokens.add(layout.token(i));
    }
    tokens.sort(Comparator.comparingInt(Token::offset));
    return tokens;
  }

  public int end() {
    return offset + text.length();
  }

  public boolean is(String spelling) {
    return text.equals(spelling);
  }

  public boolean isName() {
    return kind == Kind.NAME;
  }

  public boolean isComparison() {
    return kind == Kind.SIGN && "<>!=≠≤≥".indexOf(text.charAt(0)) >= 0;
  }

  public boolean opens() {
    return is("(") || is("[") || is("{");
  }

  public boolean closes() {
    return is(")") || is("]") || is("}");
  }

  /** Whether an expression or a statement can end with this token. */
  public boolean endsOperand() {
    return switch (kind) {
      case NAME, TEXT, NUMBER -> true;
      case KEYWORD -> is("true") || is("false") || is("bool") || is("variables") || is("converged");
      default -> closes() || is("_");
    };
  }

  public boolean isQuoted() {
    return text.startsWith("'") || text.startsWith("\"");
  }

  /** Whether the closing quote, or the end of a block comment, is missing. */
  public boolean isUnclosed() {
    if (text.startsWith("/*")) {
      return text.length() < "/**/".length() || !text.endsWith("*/");
    }
    return isQuoted() && text.chars().filter(each -> each == text.charAt(0)).count() % 2 != 0;
  }

  /** The text without its quotes. */
  public String value() {
    if (!isQuoted()) {
      return text;
    }
    String inner = text.substring(1, text.length() - (isUnclosed() ? 0 : 1));
    return kind == Kind.TEXT ? inner : inner.replace("''", "'");
  }
}
