package dev.acq.language.lexing;

import dev.acq.language.parser.antlr.internal.InternalAcqLexer;
import org.antlr.runtime.RecognitionException;

/**
 * The generated lexer, but for numbers: it would take {@code 1.} for the start of a decimal and
 * never go back, and so fail on {@code 1..9}.
 */
public class AcqLexer extends InternalAcqLexer {
  @Override
  public void mTokens() throws RecognitionException {
    int ahead = 1;
    while (isDigit(ahead)) {
      ahead++;
    }
    if (ahead == 1) {
      super.mTokens();
    } else if (input.LA(ahead) == '.' && isDigit(ahead + 1)) {
      mRULE_DECIMAL();
    } else {
      mRULE_DIGITS();
    }
  }

  private boolean isDigit(int ahead) {
    int character = input.LA(ahead);
    return character >= '0' && character <= '9';
  }
}
