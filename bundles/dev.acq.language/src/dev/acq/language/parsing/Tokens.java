package dev.acq.language.parsing;

import dev.acq.core.source.Lines;
import dev.acq.core.source.Location;
import dev.acq.language.tree.Node;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The tokens of a file as one run of the parser sees them. */
final class Tokens {
  private final Node.Origin origin;
  private final TokenList list;
  private final Map<Integer, Integer> retyped = new HashMap<>();

  Tokens(Path file, Layout layout) {
    this(new Node.Origin(file, layout.text(), new Lines(file, layout.text())), layout.tokens());
  }

  private Tokens(Node.Origin origin, TokenList list) {
    this.origin = origin;
    this.list = list;
  }

  /** The same for another run of the parser. */
  Tokens anew() {
    return new Tokens(origin, list);
  }

  Node.Origin origin() {
    return origin;
  }

  String source() {
    return origin.text();
  }

  Lines lines() {
    return origin.lines();
  }

  int size() {
    return list.size();
  }

  int type(int index) {
    if (index >= size()) {
      return TokenTypes.END;
    }
    return retyped.isEmpty() ? list.type(index) : retyped.getOrDefault(index, list.type(index));
  }

  /** Lets the parser see a token as another, to read a reserved word as a name. */
  void retype(int index, int type) {
    retyped.put(index, type);
  }

  int start(int index) {
    return index < size() ? list.start(index) : source().length();
  }

  int end(int index) {
    return index < size() ? list.end(index) : source().length();
  }

  String text(int index) {
    return source().substring(start(index), end(index));
  }

  Location locate(int index) {
    return lines().locate(start(index), end(index) - start(index));
  }

  boolean isFirstOnLine(int index) {
    return index == 0 || lines().lineOf(start(index)) > lines().lineOf(start(index - 1));
  }
}
