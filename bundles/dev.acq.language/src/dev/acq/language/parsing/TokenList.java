package dev.acq.language.parsing;

import dev.acq.core.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The tokens of a text, with its comments apart. They are kept in arrays, since a file of examples
 * has millions. Immutable once made.
 */
final class TokenList {
  static final TokenList EMPTY = new TokenList("", 0);

  private final String text;
  private final List<Token> comments = new ArrayList<>();
  private byte[] types;
  private int[] starts;
  private int[] ends;
  private int size;

  /** How many tokens at either end are those of the text that this one was edited from. */
  private int keptHead;

  private int keptTail;

  private TokenList(String text, int capacity) {
    this.text = text;
    types = new byte[capacity];
    starts = new int[capacity];
    ends = new int[capacity];
  }

  int size() {
    return size;
  }

  int keptHead() {
    return keptHead;
  }

  int keptTail() {
    return keptTail;
  }

  int type(int index) {
    return types[index];
  }

  int start(int index) {
    return starts[index];
  }

  int end(int index) {
    return ends[index];
  }

  /** Whether a token is one of some signs of one character. */
  boolean isOneOf(int index, String signs) {
    return ends[index] == starts[index] + 1 && signs.indexOf(text.charAt(starts[index])) >= 0;
  }

  List<Token> comments() {
    return Collections.unmodifiableList(comments);
  }

  /** The tokens of any other text. Only the lines from its first to its last change are read. */
  TokenList edited(String later, Cancellation cancellation) {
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

    // Reading starts at a token on an earlier line.
    int first = Math.max(0, firstFrom(text.lastIndexOf('\n', head - 1) + 1) - 1);
    int from = first == 0 ? 0 : starts[first];

    // It ends with a token on a later line, unless the edit has made that part of a comment.
    int lineEnd = text.indexOf('\n', tail);
    int last = lineEnd < 0 ? size : firstFrom(lineEnd);
    if (last < size) {
      TokenList all = startOf(later, first, from);
      all.read(from, ends[last] + shift, cancellation);
      if (all.size > 0 && all.starts[all.size - 1] == starts[last] + shift) {
        all.copy(this, last + 1, size, shift);
        all.keptTail = size - last - 1;
        all.copyComments(this, ends[last], text.length(), shift);
        return all;
      }
    }
    TokenList all = startOf(later, first, from);
    all.read(from, later.length(), cancellation);
    return all;
  }

  private int firstFrom(int offset) {
    int found = Arrays.binarySearch(starts, 0, size, offset);
    return found >= 0 ? found : -found - 1;
  }

  /** For a later text, the tokens before {@code first}, which is at the offset {@code from}. */
  private TokenList startOf(String later, int first, int from) {
    TokenList start = new TokenList(later, size + 256);
    start.copy(this, 0, first, 0);
    start.keptHead = first;
    start.copyComments(this, 0, from, 0);
    return start;
  }

  private void read(int from, int to, Cancellation cancellation) {
    TokenTypes.scan(
        text.substring(from, to),
        (type, start, end) -> {
          if (size % 4096 == 0) {
            cancellation.check();
          }
          if (TokenTypes.kindOf(type) == Token.Kind.COMMENT) {
            String comment = text.substring(from + start, from + end);
            comments.add(new Token(Token.Kind.COMMENT, from + start, comment));
          } else {
            add(type, from + start, from + end);
          }
        });
  }

  private void copy(TokenList source, int first, int next, int shift) {
    int count = next - first;
    reserve(size + count);
    System.arraycopy(source.types, first, types, size, count);
    for (int i = 0; i < count; i++) {
      starts[size + i] = source.starts[first + i] + shift;
      ends[size + i] = source.ends[first + i] + shift;
    }
    size += count;
  }

  private void copyComments(TokenList source, int from, int to, int shift) {
    for (Token comment : source.comments) {
      if (from <= comment.offset() && comment.offset() < to) {
        comments.add(new Token(comment.kind(), comment.offset() + shift, comment.text()));
      }
    }
  }

  private void reserve(int capacity) {
    if (capacity > types.length) {
      types = Arrays.copyOf(types, Math.max(capacity, size + size / 2));
      starts = Arrays.copyOf(starts, types.length);
      ends = Arrays.copyOf(ends, types.length);
    }
  }

  private void add(int type, int start, int end) {
    reserve(size + 1);
    types[size] = (byte) type;
    starts[size] = start;
    ends[size++] = end;
  }
}
