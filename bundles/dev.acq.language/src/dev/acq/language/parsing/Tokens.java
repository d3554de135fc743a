package dev.acq.language.parsing;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Lines;
import dev.acq.core.source.Location;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;

/** The tokens of a file that the parser sees, as arrays, since a file of examples has millions. */
final class Tokens {
  private static final BitSet STATEMENT_TYPES = new BitSet();
  private static final int VARIABLES = TokenTypes.of("variables");
  private static final int FROM = TokenTypes.of("from");

  static {
    SourceFile.STATEMENT_WORDS.forEach(word -> STATEMENT_TYPES.set(TokenTypes.of(word)));
    STATEMENT_TYPES.set(TokenTypes.of("unlabeled"));
  }

  private final Path file;
  private final String source;
  private final Lines lines;
  private byte[] types = new byte[256];
  private int[] starts = new int[256];
  private int[] ends = new int[256];
  private int size;

  Tokens(Path file, String source, Cancellation cancellation) {
    this.file = file;
    this.source = source;
    this.lines = new Lines(file, source);
    TokenTypes.scan(
        source,
        (type, start, end) -> {
          if (size % 4096 == 0) {
            cancellation.check();
          }
          if (!TokenTypes.isComment(type)) {
            add(type, start, end);
          }
        });
  }

  private void add(int type, int start, int end) {
    if (size == types.length) {
      types = Arrays.copyOf(types, size + size / 2);
      starts = Arrays.copyOf(starts, types.length);
      ends = Arrays.copyOf(ends, types.length);
    }
    types[size] = (byte) (type == TokenTypes.INVALID ? TokenTypes.OTHER : type);
    starts[size] = start;
    ends[size++] = end;
  }

  Path file() {
    return file;
  }

  String source() {
    return source;
  }

  Lines lines() {
    return lines;
  }

  int size() {
    return size;
  }

  int type(int index) {
    return index < size ? types[index] : TokenTypes.END;
  }

  /** Lets the parser see a token as another, to read a reserved word as a name. */
  void retype(int index, int type) {
    types[index] = (byte) type;
  }

  int start(int index) {
    return index < size ? starts[index] : source.length();
  }

  int end(int index) {
    return index < size ? ends[index] : source.length();
  }

  String text(int index) {
    return source.substring(start(index), end(index));
  }

  Location locate(int index) {
    return lines.locate(start(index), end(index) - start(index));
  }

  boolean isFirstOnLine(int index) {
    return index == 0 || lines.lineOf(start(index)) > lines.lineOf(start(index - 1));
  }

  /** The first token after this one that can only begin a statement, or the size. */
  int nextStatement(int index) {
    int next = index + 1;
    while (next < size
        && !(STATEMENT_TYPES.get(types[next])
            && (types[next] != VARIABLES || type(next + 1) == FROM))) {
      next++;
    }
    return Math.min(next, size);
  }
}
