package dev.acq.ide.colouring;

import dev.acq.ide.names.Glossary;
import dev.acq.ide.text.Span;
import dev.acq.language.formatting.Scanner;
import dev.acq.language.formatting.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Colours tokens without parsing, so it is quick enough for every key press. */
public final class Colouring {
  private Colouring() {}

  /** The coloured tokens that overlap a region, whole and in order. */
  public static List<Coloured> of(String text, Span region) {
    List<Coloured> coloured = new ArrayList<>();
    // The token before the region decides what the first one in it is.
    int from = text.lastIndexOf('\n', region.offset() - 1);
    boolean afterSetting = false;
    for (Scanner scanner = new Scanner(text); scanner.advance(); ) {
      if (scanner.end() < from) {
        continue;
      }
      Token token = scanner.token();
      if (token.offset() >= region.end()) {
        break;
      }
      if (token.end() > region.offset()) {
        colourOf(token, afterSetting, text.startsWith("(", token.end()))
            .ifPresent(
                c -> coloured.add(new Coloured(Span.between(token.offset(), token.end()), c)));
      }
      afterSetting = token.is("expect") || token.is("inference");
    }
    return coloured;
  }

  private static Optional<Colour> colourOf(Token token, boolean afterSetting, boolean called) {
    return switch (token.kind()) {
      case KEYWORD -> Optional.of(keyword(token));
      case NUMBER -> Optional.of(Colour.NUMBER);
      case STRING -> Optional.of(Colour.STRING);
      case QUOTED_NAME -> Optional.of(Colour.QUOTED_NAME);
      case COMMENT -> Optional.of(Colour.COMMENT);
      case WORD -> {
        if (afterSetting) {
          yield Optional.of(Colour.KEYWORD);
        }
        boolean builtIn = called && Glossary.FUNCTIONS.containsKey(token.text());
        yield builtIn ? Optional.of(Colour.FUNCTION) : Optional.empty();
      }
      default -> Optional.empty();
    };
  }

  private static Colour keyword(Token token) {
    if (token.is("positive")) {
      return Colour.POSITIVE;
    }
    return token.is("negative") ? Colour.NEGATIVE : Colour.KEYWORD;
  }
}
