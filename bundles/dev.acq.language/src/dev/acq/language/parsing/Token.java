package dev.acq.language.parsing;

import java.util.ArrayList;
import java.util.List;

/**
 * A word, sign or comment. Spaces are no tokens.
 *
 * @param text as written
 */
public record Token(Kind kind, int offset, String text) {
  /** What a token is. */
  public enum Kind {
    /** A reserved word, or the word after {@code expect}. */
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
    List<Token> tokens = new ArrayList<>();
    boolean[] afterExpect = {false};
    TokenTypes.scan(
        text,
        (type, start, end) -> {
          String word = text.substring(start, end);
          Kind kind = TokenTypes.kindOf(type, word);
          boolean isKeyword = kind == Kind.NAME && afterExpect[0] && TokenTypes.isKeyword(type);
          tokens.add(new Token(isKeyword ? Kind.KEYWORD : kind, start, word));
          afterExpect[0] = kind == Kind.COMMENT ? afterExpect[0] : word.equals("expect");
        });
    return tokens;
  }

  public int end() {
    return offset + text.length();
  }
}
