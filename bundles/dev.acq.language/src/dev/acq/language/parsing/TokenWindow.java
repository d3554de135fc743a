package dev.acq.language.parsing;

import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenSource;
import org.antlr.runtime.TokenStream;

/** A stretch of tokens as ANTLR reads it, perhaps followed by one that is not in the text. */
final class TokenWindow implements TokenStream {
  private final Tokens tokens;
  private final Stretch stretch;
  private final int end;
  private final int extra;
  private int index;
  private int marked;
  private int furthest;

  /**
   * The tokens from {@code start} to before {@code end}, less those from {@code skipFrom} to before
   * {@code skipTo}.
   */
  record Stretch(int start, int skipFrom, int skipTo, int end) {
    Stretch(int start, int end) {
      this(start, end, end, end);
    }

    Stretch upTo(int stop) {
      return new Stretch(start, skipFrom, skipTo, stop);
    }

    int after(int position) {
      return position + 1 == skipFrom ? skipTo : position + 1;
    }
  }

  /** The tokens of a stretch, then one of type {@code extra}, then the end. */
  TokenWindow(Tokens tokens, Stretch stretch, int extra) {
    this.tokens = tokens;
    this.stretch = stretch;
    this.end = stretch.end();
    this.extra = extra;
    this.index = stretch.start();
    this.furthest = index;
  }

  private int position(int ahead) {
    int position = index;
    for (int i = 1; i < ahead; i++) {
      position = stretch.after(position);
    }
    return position;
  }

  /**
   * The last token that the parser has looked at. When it fails, that is the first that fits
   * nothing.
   */
  int furthest() {
    return furthest;
  }

  private int typeAt(int position) {
    return position < end ? tokens.type(position) : position == end ? extra : TokenTypes.END;
  }

  @Override
  public int LA(int ahead) {
    int position = position(ahead);
    furthest = Math.max(furthest, position);
    return typeAt(position);
  }

  @Override
  public Token LT(int ahead) {
    return get(Math.max(0, ahead < 0 ? index + ahead : position(ahead)));
  }

  @Override
  public Token get(int position) {
    return new CommonToken(typeAt(position), position < end ? tokens.text(position) : "");
  }

  @Override
  public void consume() {
    if (typeAt(index) != TokenTypes.END) {
      index = stretch.after(index);
    }
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public int mark() {
    marked = index;
    return index;
  }

  @Override
  public void rewind(int marker) {
    index = marker;
  }

  @Override
  public void rewind() {
    index = marked;
  }

  @Override
  public void release(int marker) {}

  @Override
  public void seek(int position) {
    index = position;
  }

  @Override
  public int size() {
    return end;
  }

  @Override
  public String getSourceName() {
    return tokens.origin().file().toString();
  }

  @Override
  public TokenSource getTokenSource() {
    throw new UnsupportedOperationException("the text is split already");
  }

  @Override
  public String toString(int start, int stop) {
    return tokens.source().substring(tokens.start(start), tokens.end(stop));
  }

  @Override
  public String toString(Token start, Token stop) {
    return toString(start.getTokenIndex(), stop.getTokenIndex());
  }
}
