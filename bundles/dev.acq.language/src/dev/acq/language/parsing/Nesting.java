package dev.acq.language.parsing;

import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.language.Limits;
import java.util.List;

/** Refuses deep nesting before the parser, which recurses, can run out of stack. */
final class Nesting {
  private static final int[] CHANGE = new int[Byte.MAX_VALUE];

  static {
    for (String bracket : List.of("(", "[", "{")) {
      CHANGE[TokenTypes.of(bracket)] = 1;
    }
    for (String bracket : List.of(")", "]", "}")) {
      CHANGE[TokenTypes.of(bracket)] = -1;
    }
  }

  private Nesting() {}

  /** Checks the brackets. {@link TreeBuilder} stops the operators that nest without any. */
  static void check(Tokens tokens, int start, int end) {
    int depth = 0;
    for (int index = start; index < end; index++) {
      depth = Math.max(0, depth + CHANGE[tokens.type(index)]);
      if (depth > Limits.NESTING) {
        throw new InvalidInputException(tooDeep(tokens, index));
      }
    }
  }

  static Diagnostic tooDeep(Tokens tokens, int index) {
    return Limits.exceeded(
        tokens.locate(index), "this is nested deeper than", Limits.NESTING, "levels");
  }
}
