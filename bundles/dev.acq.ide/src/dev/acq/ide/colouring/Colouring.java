package dev.acq.ide.colouring;

import dev.acq.ide.text.Span;
import dev.acq.language.names.Builtin;
import dev.acq.language.parsing.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Colours tokens without parsing, so it is quick enough for every key press. */
public final class Colouring {
  private Colouring() {}

  /** The coloured tokens that overlap a region, in order. */
  public static List<Coloured> of(String text, Span region) {
    // Only a block comment runs over a line end, so only there must reading start earlier.
    int comment = text.indexOf("/*");
    boolean mayBeInComment = comment >= 0 && comment < region.end();
    int earliest = mayBeInComment ? Math.min(comment, region.offset()) : region.offset();
    int lineStart = text.lastIndexOf('\n', earliest - 1) + 1;
    // Whether a word such as `accept` starts a statement depends on the token before it.
    int start = text.lastIndexOf('\n', lineStart - 2) + 1;
    int lineEnd = text.indexOf('\n', region.end());
    List<Token> tokens = Token.split(text.substring(start, lineEnd < 0 ? text.length() : lineEnd));
    List<Coloured> coloured = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      Span span = new Span(start + token.offset(), token.text().length());
      if (span.end() > region.offset() && span.offset() < region.end()) {
        boolean isLevel = i > 0 && tokens.get(i - 1).is("inference");
        colourOf(token, isLevel, text.startsWith("(", span.end()))
            .ifPresent(colour -> coloured.add(new Coloured(span, colour)));
      }
    }
    return coloured;
  }

  private static Optional<Colour> colourOf(Token token, boolean isLevel, boolean isCalled) {
    return switch (token.kind()) {
      case KEYWORD -> Optional.of(keyword(token));
      case NUMBER -> Optional.of(Colour.NUMBER);
      case TEXT -> Optional.of(Colour.STRING);
      case COMMENT -> Optional.of(Colour.COMMENT);
      case NAME -> name(token, isLevel, isCalled);
      case SIGN, OTHER -> Optional.empty();
    };
  }

  private static Optional<Colour> name(Token token, boolean isLevel, boolean isCalled) {
    if (token.isQuoted() || isLevel) {
      return Optional.of(isLevel ? Colour.KEYWORD : Colour.QUOTED_NAME);
    }
    return Builtin.named(token.text()).filter(found -> isCalled).map(found -> Colour.FUNCTION);
  }

  private static Colour keyword(Token token) {
    if (token.is("positive")) {
      return Colour.POSITIVE;
    }
    return token.is("negative") ? Colour.NEGATIVE : Colour.KEYWORD;
  }
}
