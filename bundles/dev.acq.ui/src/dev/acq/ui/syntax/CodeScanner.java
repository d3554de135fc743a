package dev.acq.ui.syntax;

import dev.acq.ide.colouring.Colour;
import dev.acq.ide.colouring.Coloured;
import dev.acq.ide.colouring.Colouring;
import dev.acq.ide.text.Span;
import dev.acq.ui.Palette;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.rules.IToken;
import org.eclipse.jface.text.rules.ITokenScanner;
import org.eclipse.jface.text.rules.Token;
import org.eclipse.swt.SWT;

/** Colours the words and numbers between comments and quotes. */
final class CodeScanner implements ITokenScanner {
  private static final IToken PLAIN = new Token(null);

  private final Map<Colour, IToken> tokens =
      Map.of(
          Colour.KEYWORD, new PaletteToken(Palette.KEYWORD, SWT.BOLD),
          Colour.POSITIVE, new PaletteToken(Palette.FIXED, SWT.BOLD),
          Colour.NEGATIVE, new PaletteToken(Palette.FAILED, SWT.BOLD),
          Colour.FUNCTION, new PaletteToken(Palette.FUNCTION, SWT.NORMAL),
          Colour.NUMBER, new PaletteToken(Palette.NUMBER, SWT.NORMAL));

  private Deque<Coloured> ahead = new ArrayDeque<>();
  private int base;
  private int length;
  private int start;
  private int end;

  @Override
  public void setRange(IDocument document, int offset, int rangeLength) {
    base = offset;
    length = rangeLength;
    start = 0;
    end = 0;
    try {
      ahead = new ArrayDeque<>(Colouring.of(document.get(offset, length), new Span(0, length)));
    } catch (BadLocationException e) {
      throw new IllegalArgumentException("The range is outside the text", e);
    }
  }

  @Override
  public IToken nextToken() {
    start = end;
    if (start == length) {
      return Token.EOF;
    }
    Coloured next = ahead.peek();
    if (next == null || next.span().offset() > start) {
      end = next == null ? length : next.span().offset();
      return PLAIN;
    }
    end = ahead.remove().span().end();
    return tokens.getOrDefault(next.colour(), PLAIN);
  }

  @Override
  public int getTokenOffset() {
    return base + start;
  }

  @Override
  public int getTokenLength() {
    return end - start;
  }
}
