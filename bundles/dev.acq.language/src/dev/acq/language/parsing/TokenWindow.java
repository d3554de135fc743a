package dev.acq.language.parsing;

import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenSource;
import org.antlr.runtime.TokenStream;

/** A stretch of tokens as ANTLR reads it, perhaps followed by one that is not in the text. */
final class TokenWindow implements TokenStream {
  private final Tokens tokens;
  private final int end;
  private final int extra;
  private int index;
  private int marked;
  private int furthest;

  /**
   * The tokens from {@code start} to before {@code end}, then one of type {@code extra}, then the
   * end.
   */
  TokenWindow(Tokens tokens, int start, int end, int extra) {
    this.tokens = tokens;
    this.end = end;
    this.extra = extra;
    this.index = start;
    this.furthest = start;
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
    int position = index + ahead - 1;
    furthest = Math.max(furthest, position);
    return typeAt(position);
  }

  @Override
  public Token LT(int ahead) {
    return get(Math.max(0, ahead < 0 ? index + ahead : index + ahead - 1));
  }

  @Override
  public Token get(int position) {
    return new CommonToken(typeAt(position), position < end ? tokens.text(position) : "");
  }

  @Override
  public void consume() {
    if (typeAt(index) != TokenTypes.END) {
      index++;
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
    return tokens.file().toString();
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
