package dev.acq.language.formatting;

import dev.acq.language.parsing.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/**
 * A text as the grammar's tokens, its matching brackets and the extents of its statements: what the
 * parser's tree leaves out, and all of it also for a statement that is half typed. Immutable.
 */
public final class Layout {
  private static final Set<String> AFTER_A_NAME = Set.of(",", ":", "]", ")", "}", "=", "==", "!=");

  private final String text;
  private final TokenList tokens;
  private final List<Segment> statements = new ArrayList<>();
  private final int[] partners;
  private final int[] parents;

  public Layout(String text) {
    this(text, TokenList.EMPTY);
  }

  private Layout(String text, TokenList earlier) {
    this.text = text;
    tokens = earlier.edited(text);
    partners = new int[tokens.size()];
    parents = new int[tokens.size()];
    Arrays.fill(partners, -1);
    for (int next = 0; next < tokens.size(); ) {
      Segment statement = read(next, -1);
      statements.add(statement);
      next = statement.last() + 1;
    }
  }

  /** The same as a new layout of another text, but quicker the less that differs from this one. */
  public Layout edited(String later) {
    return new Layout(later, tokens);
  }

  public String text() {
    return text;
  }

  /** The number of tokens, without comments. */
  public int size() {
    return tokens.size();
  }

  /** The token with this index; an empty one beyond either end. */
  public Token token(int index) {
    return index >= 0 && index < tokens.size()
        ? tokens.get(index)
        : new Token(Token.Kind.OTHER, index < 0 ? 0 : text.length(), "");
  }

  public List<Token> comments() {
    return tokens.comments();
  }

  public List<Segment> statements() {
    return Collections.unmodifiableList(statements);
  }

  /** The bracket that matches this one, or -1. */
  public int partner(int index) {
    return index >= 0 && index < partners.length ? partners[index] : -1;
  }

  /** The nearest opening bracket around a token, or -1. A bracket is not around itself. */
  public int parent(int index) {
    return index >= 0 && index < parents.length ? parents[index] : -1;
  }

  /** The last token that starts at or before an offset, or -1. */
  public int indexAt(int offset) {
    return lastAtMost(tokens.size(), tokens::start, offset);
  }

  /** The library entry, or else the statement, that holds a token. */
  public Optional<Segment> statementOf(int index) {
    return holding(statements, index).map(outer -> holding(outer.entries(), index).orElse(outer));
  }

  /** The first token of a statement with this spelling and outside its brackets, or -1. */
  public int find(Segment statement, String spelling) {
    for (int i = statement.first() + 1; i <= statement.last(); i = Math.max(i, partners[i]) + 1) {
      if (tokens.get(i).is(spelling) && parents[i] == parents[statement.first()]) {
        return i;
      }
    }
    return -1;
  }

  /** Whether no other token precedes this one on its line. */
  public boolean startsLine(int index) {
    for (int i = token(index).offset() - 1; i >= token(index - 1).end(); i--) {
      if (text.charAt(i) == '\n' || text.charAt(i) == '\r') {
        return true;
      }
    }
    return index == 0;
  }

  /** The text's first line end; a line feed if it has none. */
  public String lineEnd() {
    for (int i = 0; i < text.length() && text.charAt(i) != '\n'; i++) {
      if (text.charAt(i) == '\r') {
        return text.startsWith("\r\n", i) ? "\r\n" : "\r";
      }
    }
    return "\n";
  }

  /** Reads one statement, or with {@code library} set to its brace, one entry. */
  private Segment read(int first, int library) {
    Segment.Kind kind = Segment.Kind.startedBy(tokens.get(first));
    List<Segment> entries = new ArrayList<>();
    int open = library;
    int next = first;
    for (; next < tokens.size(); next++) {
      boolean inLibrary = kind == Segment.Kind.LIBRARY && open >= 0;
      if (next > first
          && tokens.kind(next) == Token.Kind.KEYWORD
          && startsStatement(next, open == library || inLibrary)) {
        if (!inLibrary || !Segment.Kind.startedBy(tokens.get(next)).isEntry()) {
          break;
        }
        Segment entry = read(next, open);
        entries.add(entry);
        next = entry.last();
        continue;
      }
      int opener = tokens.isOneOf(next, ")]}") ? opener(next, open) : -1;
      if (opener >= 0 && opener == library) {
        break;
      }
      if (opener >= 0) {
        partners[opener] = next;
        partners[next] = opener;
        open = parents[opener];
      }
      parents[next] = open;
      open = tokens.isOneOf(next, "([{") ? next : open;
    }
    return new Segment(kind, first, next - 1, List.copyOf(entries));
  }

  /** Looks past a few unclosed brackets only, which keeps reading linear. */
  private int opener(int closer, int innermost) {
    String wanted = tokens.isOneOf(closer, ")") ? "(" : tokens.isOneOf(closer, "]") ? "[" : "{";
    int open = innermost;
    for (int skipped = 0; open >= 0 && skipped < 8; skipped++, open = parents[open]) {
      if (tokens.isOneOf(open, wanted)) {
        return open;
      }
    }
    return -1;
  }

  /** Tells a statement's keyword from a reserved word that stands where a name should. */
  private boolean startsStatement(int index, boolean outsideBrackets) {
    Segment.Kind kind = Segment.Kind.startedBy(tokens.get(index));
    if (kind == Segment.Kind.OTHER) {
      return false;
    }
    Token before = token(index - 1);
    Token after = token(index + 1);
    if (kind == Segment.Kind.VARIABLES) {
      return after.is("from");
    }
    boolean listsRelations = kind == Segment.Kind.RELATIONS || kind == Segment.Kind.PATTERNS;
    boolean unfinishedEntry = kind.isEntry() && after.is("}");
    if (AFTER_A_NAME.contains(after.text())
        && !unfinishedEntry
        && !(listsRelations && after.text().endsWith("="))) {
      return false;
    }
    if (kind.isEntry() && (before.is("{") || before.is(","))) {
      return true;
    }
    boolean afterRelation = kind.isEntry() && before.text().matches("[<>!=≠≤≥]=?");
    return startsLine(index)
        || (outsideBrackets && (before.endsOperand() || afterRelation || before.is("conjectures")));
  }

  private static Optional<Segment> holding(List<Segment> list, int index) {
    int found = lastAtMost(list.size(), i -> list.get(i).first(), index);
    return found >= 0 && index <= list.get(found).last()
        ? Optional.of(list.get(found))
        : Optional.empty();
  }

  private static int lastAtMost(int size, IntUnaryOperator ascending, int limit) {
    int low = 0;
    int high = size;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (ascending.applyAsInt(middle) <= limit) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low - 1;
  }
}
