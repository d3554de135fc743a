package dev.acq.language.parsing;

import dev.acq.core.Names;
import dev.acq.language.lexing.AcqLexer;
import dev.acq.language.parser.antlr.internal.InternalAcqLexer;
import dev.acq.language.parser.antlr.internal.InternalAcqParser;
import java.util.List;
import java.util.stream.IntStream;
import org.antlr.runtime.ANTLRStringStream;

/** The generated lexer, and the numbers that it gives to tokens. */
final class TokenTypes {
  static final int END = org.antlr.runtime.Token.EOF;
  static final int COUNT = InternalAcqParser.tokenNames.length;
  static final int WORD = InternalAcqLexer.RULE_WORD;
  static final int DIGITS = InternalAcqLexer.RULE_DIGITS;
  static final int DECIMAL = InternalAcqLexer.RULE_DECIMAL;
  static final int QUOTED_NAME = InternalAcqLexer.RULE_QUOTED_NAME;
  static final int QUOTED_TEXT = InternalAcqLexer.RULE_QUOTED_TEXT;
  static final int OTHER = InternalAcqLexer.RULE_OTHER;

  private static final List<String> NAMES = List.of(InternalAcqParser.tokenNames);
  private static final Token.Kind[] KINDS =
      IntStream.range(0, NAMES.size()).mapToObj(TokenTypes::classify).toArray(Token.Kind[]::new);

  /** Receives tokens in order. */
  interface Sink {
    void accept(int type, int start, int end);
  }

  private TokenTypes() {}

  /** Finds every token but spaces. */
  static void scan(String text, Sink sink) {
    ANTLRStringStream input = new ANTLRStringStream(text);
    AcqLexer lexer = new AcqLexer();
    lexer.setCharStream(input);
    int start = 0;
    for (int type = lexer.nextToken().getType(); type != END; type = lexer.nextToken().getType()) {
      if (type == org.antlr.runtime.Token.INVALID_TOKEN_TYPE) {
        boolean openComment = text.startsWith("/*", start);
        sink.accept(
            openComment ? InternalAcqLexer.RULE_BLOCK_COMMENT : OTHER, start, input.index());
      } else if (type != InternalAcqLexer.RULE_SPACE) {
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

  /** A word that is not reserved counts as a name, whatever it is in its place. */
  static Token.Kind kindOf(int type) {
    return KINDS[type];
  }

  private static Token.Kind classify(int type) {
    if (isKeyword(type)) {
      String text = NAMES.get(type).replace("'", "");
      return Names.RESERVED.contains(text)
          ? Token.Kind.KEYWORD
          : Names.isBare(text) ? Token.Kind.NAME : Token.Kind.SIGN;
    }
    return switch (type) {
      case WORD, QUOTED_NAME -> Token.Kind.NAME;
      case DIGITS, DECIMAL -> Token.Kind.NUMBER;
      case QUOTED_TEXT -> Token.Kind.TEXT;
      case InternalAcqLexer.RULE_LINE_COMMENT, InternalAcqLexer.RULE_BLOCK_COMMENT ->
          Token.Kind.COMMENT;
      default -> Token.Kind.OTHER;
    };
  }
}
