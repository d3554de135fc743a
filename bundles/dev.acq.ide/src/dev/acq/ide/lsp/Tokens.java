package dev.acq.ide.lsp;

import dev.acq.ide.Document;
import dev.acq.ide.colouring.Colour;
import dev.acq.ide.colouring.Coloured;
import dev.acq.ide.colouring.Colouring;
import dev.acq.ide.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;

/** Syntax colours as semantic tokens, so that a client needs no grammar of its own. */
final class Tokens {
  private static final List<String> TYPES =
      List.of("keyword", "function", "number", "string", "variable", "comment");

  private Tokens() {}

  static SemanticTokensLegend legend() {
    return new SemanticTokensLegend(TYPES, List.of());
  }

  /** Five numbers for each token, or for each line of one, relative to the token before. */
  static SemanticTokens of(Document document) {
    List<Integer> data = new ArrayList<>();
    Position last = new Position(0, 0);
    for (Coloured token : Colouring.of(document.text(), new Span(0, document.text().length()))) {
      int end = token.span().end();
      int lastLine = document.lines().lineOf(end);
      for (int line = document.lines().lineOf(token.span().offset()); line <= lastLine; line++) {
        int start = Math.max(token.span().offset(), document.lines().start(line));
        int length = (line == lastLine ? end : document.endOfLine(start)) - start;
        if (length > 0) {
          Position at = Protocol.position(document, start);
          int down = at.getLine() - last.getLine();
          int right = at.getCharacter() - (down == 0 ? last.getCharacter() : 0);
          Collections.addAll(data, down, right, length, TYPES.indexOf(typeOf(token.colour())), 0);
          last = at;
        }
      }
    }
    return new SemanticTokens(data);
  }

  private static String typeOf(Colour colour) {
    return switch (colour) {
      case KEYWORD, POSITIVE, NEGATIVE -> "keyword";
      case FUNCTION -> "function";
      case NUMBER -> "number";
      case STRING -> "string";
      case QUOTED_NAME -> "variable";
      case COMMENT -> "comment";
    };
  }
}
