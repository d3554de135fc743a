package dev.acq.language.parsing;

import dev.acq.core.Names;
import dev.acq.language.parser.antlr.internal.InternalAcqLexer;
import dev.acq.language.parser.antlr.internal.InternalAcqParser;
import java.util.List;
import org.antlr.runtime.ANTLRStringStream;

/** The generated lexer, and the numbers that it gives to tokens. */
final class TokenTypes {
  static final int END = org.antlr.runtime.Token.EOF;
  static final int INVALID = org.antlr.runtime.Token.INVALID_TOKEN_TYPE;
  static final int WORD = InternalAcqLexer.RULE_WORD;
  static final int DIGITS = InternalAcqLexer.RULE_DIGITS;
  static final int QUOTED_NAME = InternalAcqLexer.RULE_QUOTED_NAME;
  static final int QUOTED_TEXT = InternalAcqLexer.RULE_QUOTED_TEXT;
  static final int OTHER = InternalAcqLexer.RULE_OTHER;

  private static final List<String> NAMES = List.of(InternalAcqParser.tokenNames);

  /** Receives tokens in order. */
  interface Sink {
    void accept(int type, int start, int end);
  }

  private TokenTypes() {}

  /** Finds every token but spaces. */
  static void scan(String text, Sink sink) {
    ANTLRStringStream input = new ANTLRStringStream(text);
    InternalAcqLexer lexer = new InternalAcqLexer(input);
    int start = 0;
    for (int type = lexer.nextToken().getType(); type != END; type = lexer.nextToken().getType()) {
      if (type != InternalAcqLexer.RULE_SPACE) {
        sink.accept(type, start, input.index());
      }
      start = input.index();
    }
  }

  /** The type of a keyword or an ASCII sign. */
  static int of(String keyword) {
    return NAMES.indexOf("'" + keyword + "'");
  }

  static boolean isKeyword(int type) {
    return type > 0 && NAMES.get(type).startsWith("'");
  }

  static boolean isComment(int type) {
    return type == InternalAcqLexer.RULE_LINE_COMMENT
        || type == InternalAcqLexer.RULE_BLOCK_COMMENT;
  }

  static Token.Kind kindOf(int type, String text) {
    if (isComment(type) || text.startsWith("/*")) {
      return Token.Kind.COMMENT;
    } else if (isKeyword(type)) {
      return Names.RESERVED.contains(text)
          ? Token.Kind.KEYWORD
          : Names.isBare(text) ? Token.Kind.NAME : Token.Kind.SIGN;
    }
    return switch (type) {
      case WORD, QUOTED_NAME -> Token.Kind.NAME;
      case DIGITS -> Token.Kind.NUMBER;
      case QUOTED_TEXT -> Token.Kind.TEXT;
      default -> Token.Kind.OTHER;
    };
  }
}
