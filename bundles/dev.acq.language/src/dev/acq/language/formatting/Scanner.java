package dev.acq.language.formatting;

import dev.acq.core.Names;
import dev.acq.language.formatting.Token.Kind;
import java.util.List;

/**
 * Steps through the tokens of any text, however broken. It allocates only for the tokens that are
 * asked for, so an editor can run it up to the caret of a large file on every key.
 */
public final class Scanner {
  private static final String SIGNS = "()[]{},:=<>+-*≠≤≥";
  private static final List<String> PAIRS = List.of("==", "!=", "<=", ">=", "->", "..");

  private final String text;
  private int start;
  private int end;
  private Kind kind = Kind.NONE;

  public Scanner(String text) {
    this.text = text;
  }

  /** Moves to the next token or comment; false at the end of the text. */
  public boolean advance() {
    start = end;
    while (start < text.length() && isSpace(text.charAt(start))) {
      start++;
    }
    end = start;
    if (start == text.length()) {
      return false;
    }
    kind = scan(text.codePointAt(start));
    return true;
  }

  /** Where the current token ends. */
  public int end() {
    return end;
  }

  public Token token() {
    String spelling = text.substring(start, end);
    if (kind == Kind.WORD && spelling.equals("_")) {
      return new Token(Kind.SIGN, start, spelling);
    }
    boolean reserved = kind == Kind.WORD && Names.RESERVED.contains(spelling);
    return new Token(reserved ? Kind.KEYWORD : kind, start, spelling);
  }

  private Kind scan(int first) {
    end += Character.charCount(first);
    if (first >= '0' && first <= '9') {
      skipDigits();
      return Kind.NUMBER;
    }
    if (Names.isStart(first)) {
      while (end < text.length() && Names.isPart(text.codePointAt(end))) {
        end += Character.charCount(text.codePointAt(end));
      }
      return Kind.WORD;
    }
    if (first == '"' || first == '\'') {
      skipQuoted((char) first);
      return first == '"' ? Kind.STRING : Kind.QUOTED_NAME;
    }
    if (first == '/' && at(end) == '/') {
      while (!atLineEnd()) {
        end++;
      }
      return Kind.COMMENT;
    }
    if (first == '/' && at(end) == '*') {
      int close = text.indexOf("*/", end + 1);
      end = close < 0 ? text.length() : close + 2;
      return Kind.COMMENT;
    }
    return sign(first);
  }

  private Kind sign(int first) {
    char second = at(end);
    if (second == '=' || second == '>' || second == '.') {
      for (String pair : PAIRS) {
        if (text.startsWith(pair, start)) {
          end++;
          return Kind.SIGN;
        }
      }
    }
    return SIGNS.indexOf(first) >= 0 ? Kind.SIGN : Kind.STRAY;
  }

  private void skipDigits() {
    while (at(end) >= '0' && at(end) <= '9') {
      end++;
    }
  }

  private void skipQuoted(char quote) {
    while (!atLineEnd()) {
      if (text.charAt(end++) == quote) {
        if (quote == '"' || at(end) != quote) {
          return;
        }
        end++;
      }
    }
  }

  private boolean atLineEnd() {
    return at(end) == '\n' || at(end) == '\r';
  }

  private char at(int offset) {
    return offset < text.length() ? text.charAt(offset) : '\n';
  }

  private static boolean isSpace(char c) {
    return c == ' ' || Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF';
  }
}
