package dev.acq.language.formatting;

import dev.acq.language.parsing.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The tokens of a text, with its comments apart. They are kept in arrays, since the collector would
 * stop an editor to copy an object for each. Immutable.
 */
final class TokenList {
  private static final List<Token.Kind> KINDS = List.of(Token.Kind.values());
  static final TokenList EMPTY = new TokenList("", 0);

  private final String text;
  private final byte[] kinds;
  private final int[] starts;
  private final int[] ends;
  private final List<Token> comments = new ArrayList<>();

  private TokenList(String text, int size) {
    this.text = text;
    kinds = new byte[size];
    starts = new int[size];
    ends = new int[size];
  }

  int size() {
    return kinds.length;
  }

  Token get(int index) {
    return new Token(kind(index), starts[index], text.substring(starts[index], ends[index]));
  }

  Token.Kind kind(int index) {
    return KINDS.get(kinds[index]);
  }

  int start(int index) {
    return starts[index];
  }

  /** Whether a token is one of some signs of one character. */
  boolean isOneOf(int index, String signs) {
    return ends[index] == starts[index] + 1 && signs.indexOf(text.charAt(starts[index])) >= 0;
  }

  List<Token> comments() {
    return Collections.unmodifiableList(comments);
  }

  /** The tokens of any other text. Only the lines from its first to its last change are read. */
  TokenList edited(String later) {
    int shorter = Math.min(text.length(), later.length());
    int head = 0;
    while (head < shorter && text.charAt(head) == later.charAt(head)) {
      head++;
    }
    int shift = later.length() - text.length();
    int tail = text.length();
    while (Math.min(tail, tail + shift) > head
        && text.charAt(tail - 1) == later.charAt(tail + shift - 1)) {
      tail--;
    }

    // Reading starts at a token on an earlier line, but not at one whose kind "expect" decides.
    int lineStart = text.lastIndexOf('\n', head - 1) + 1;
    int first = Math.max(0, firstFrom(lineStart) - 1);
    while (first > 0 && get(first - 1).is("expect")) {
      first--;
    }
    int from = first == 0 ? 0 : starts[first];

    // It ends with a token on a later line, unless the edit has made that part of a comment.
    int lineEnd = text.indexOf('\n', tail);
    int last = lineEnd < 0 ? size() : firstFrom(lineEnd);
    if (last < size()) {
      List<Token> read = Token.split(later.substring(from, ends[last] + shift));
      if (from + read.get(read.size() - 1).offset() == starts[last] + shift) {
        return spliced(later, first, from, read, last + 1, ends[last]);
      }
    }
    return spliced(later, first, from, Token.split(later.substring(from)), size(), text.length());
  }

  private int firstFrom(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found : -found - 1;
  }

  /** Replaces the tokens {@code first} up to {@code next}, at {@code from} up to {@code to}. */
  private TokenList spliced(String later, int first, int from, List<Token> read, int next, int to) {
    int shift = later.length() - text.length();
    int added = (int) read.stream().filter(token -> token.kind() != Token.Kind.COMMENT).count();
    TokenList all = new TokenList(later, first + added + size() - next);
    all.copy(this, 0, first, 0, 0);
    comments.stream().filter(comment -> comment.offset() < from).forEach(all.comments::add);
    int index = first;
    for (Token token : read) {
      if (token.kind() == Token.Kind.COMMENT) {
        all.comments.add(moved(token, from));
      } else {
        all.kinds[index] = (byte) KINDS.indexOf(token.kind());
        all.starts[index] = from + token.offset();
        all.ends[index++] = from + token.end();
      }
    }
    all.copy(this, next, size(), index, shift);
    comments.stream()
        .filter(comment -> comment.offset() >= to)
        .forEach(comment -> all.comments.add(moved(comment, shift)));
    return all;
  }

  private void copy(TokenList source, int first, int next, int target, int shift) {
    System.arraycopy(source.kinds, first, kinds, target, next - first);
    for (int i = 0; i < next - first; i++) {
      starts[target + i] = source.starts[first + i] + shift;
      ends[target + i] = source.ends[first + i] + shift;
    }
  }

  private static Token moved(Token token, int shift) {
    return new Token(token.kind(), token.offset() + shift, token.text());
  }
}
