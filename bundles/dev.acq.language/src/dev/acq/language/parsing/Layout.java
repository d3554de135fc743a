package dev.acq.language.parsing;

import static java.util.Objects.requireNonNull;

import dev.acq.core.Cancellation;
import dev.acq.language.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A text as the grammar's tokens, its matching brackets and the extents of its statements, also
 * where one is half typed. The parser, the formatter and the editors all go by it. Immutable.
 */
public final class Layout {
  private static final int EXPECT = TokenTypes.of("expect");

  /** The tokens after a statement that decide where it ends. */
  private static final int LOOKAHEAD = 3;

  private static final Set<String> OPENING_SIGNS = Set.of("{", "(", "[", "-", "_");

  private final String text;
  private final TokenList tokens;
  private final List<Segment> statements = new ArrayList<>();
  private final BitSet firstTokens = new BitSet();
  private final int[] partners;
  private final int[] parents;

  public Layout(String text) {
    this(text, null, Cancellation.NEVER);
  }

  Layout(String text, @Nullable Layout earlier, Cancellation cancellation) {
    this.text = text;
    tokens = (earlier == null ? TokenList.EMPTY : earlier.tokens).edited(text, cancellation);
    partners = new int[tokens.size()];
    parents = new int[tokens.size()];
    Arrays.fill(partners, -1);
    List<Segment> known = earlier == null ? List.of() : earlier.statements;
    int shift = earlier == null ? 0 : size() - earlier.size();
    for (int next = 0; next < tokens.size(); ) {
      boolean inHead = next < tokens.keptHead();
      int first = inHead ? next : next - shift;
      int start = next;
      Optional<Segment> same =
          holding(known, first)
              .filter(own -> own.first() == first)
              .filter(
                  own ->
                      inHead
                          ? own.last() + LOOKAHEAD < tokens.keptHead()
                          : start > size() - tokens.keptTail());
      Segment statement =
          same.isPresent()
              ? copy(requireNonNull(earlier), same.get(), next - first)
              : read(next, -1);
      statements.add(statement);
      next = statement.last() + 1;
    }
  }

  /**
   * Takes over a statement whose tokens and neighbours are the same, {@code shift} tokens later.
   */
  private Segment copy(Layout earlier, Segment statement, int shift) {
    for (int at = statement.first(); at <= statement.last(); at++) {
      partners[at + shift] = earlier.partners[at] < 0 ? -1 : earlier.partners[at] + shift;
      parents[at + shift] = earlier.parents[at] < 0 ? -1 : earlier.parents[at] + shift;
    }
    return moved(statement, shift);
  }

  private Segment moved(Segment segment, int shift) {
    firstTokens.set(segment.first() + shift);
    return new Segment(
        segment.kind(),
        segment.first() + shift,
        segment.last() + shift,
        segment.entries().stream().map(entry -> moved(entry, shift)).toList());
  }

  /** The same as a new layout of another text, but quicker the less that differs from this one. */
  public Layout edited(String later) {
    return later.equals(text) ? this : new Layout(later, this, Cancellation.NEVER);
  }

  TokenList tokens() {
    return tokens;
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
    if (index < 0 || index >= tokens.size()) {
      return new Token(Token.Kind.OTHER, index < 0 ? 0 : text.length(), "");
    }
    int type = tokens.type(index);
    Token.Kind kind = TokenTypes.kindOf(type);
    if (kind == Token.Kind.NAME && TokenTypes.isKeyword(type)) {
      boolean starts = firstTokens.get(index) && Segment.Kind.ofType(type) != Segment.Kind.OTHER;
      kind = starts || (index > 0 && tokens.type(index - 1) == EXPECT) ? Token.Kind.KEYWORD : kind;
    }
    int start = tokens.start(index);
    return new Token(kind, start, text.substring(start, tokens.end(index)));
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
      if (token(i).is(spelling) && parents[i] == parents[statement.first()]) {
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
    Segment.Kind kind = kindAt(first, library >= 0);
    firstTokens.set(first);
    List<Segment> entries = new ArrayList<>();
    int open = library;
    int next = first;
    for (int afterEntry = -1; next < tokens.size(); next++) {
      boolean inLibrary = kind == Segment.Kind.LIBRARY && open >= 0;
      // An entry ends only at its library's brace, or where something else starts.
      boolean starts =
          next == afterEntry
              ? !tokens.isOneOf(next, ")]}")
              : next > first
                  && startsStatement(
                      next, kind, open == library || inLibrary, inLibrary || library >= 0);
      if (starts) {
        if (!inLibrary || !kindAt(next, true).isEntry()) {
          break;
        }
        Segment entry = read(next, open);
        entries.add(entry);
        next = entry.last();
        afterEntry = next + 1;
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

  /** What a token would start, also if it is misspelt, so that its neighbours stay whole. */
  private Segment.Kind kindAt(int index, boolean inLibrary) {
    if (tokens.type(index) != TokenTypes.WORD) {
      return Segment.Kind.ofType(tokens.type(index));
    }
    return Spelling.nearest(token(index).text(), Segment.Kind.keywords(inLibrary)).stream()
        .findFirst()
        .map(word -> Segment.Kind.ofType(TokenTypes.of(word)))
        .orElse(Segment.Kind.OTHER);
  }

  /** Tells a statement's word from one that stands as a name, or where a name should. */
  private boolean startsStatement(
      int index, Segment.Kind current, boolean outsideBrackets, boolean inLibrary) {
    int type = tokens.type(index);
    Segment.Kind kind = Segment.Kind.ofType(type);
    if (kind == Segment.Kind.OTHER) {
      return type == TokenTypes.WORD
          && outsideBrackets
          && mayEnd(current, token(index - 1))
          && !token(index - 1).is("patterns")
          && startsLine(index)
          && kindAt(index, inLibrary) != Segment.Kind.OTHER;
    }
    Token before = token(index - 1);
    Token after = token(index + 1);
    if (kind == Segment.Kind.VARIABLES) {
      return after.is("from");
    } else if (kind == Segment.Kind.RELATION && inLibrary && !token(index + 2).is("(")) {
      // This is `relations` misspelt.
      return false;
    } else if (TokenTypes.kindOf(type) == Token.Kind.NAME) {
      return !inLibrary
          && mayEnd(current, before)
          && (outsideBrackets || startsLine(index))
          && mayFollow(kind, after);
    } else if (outsideBrackets && mayEnd(current, before)) {
      return true;
    }
    boolean inList = kind.isEntry() && (before.is("{") || before.is(","));
    return mayFollow(kind, after) && (inList || startsLine(index));
  }

  /** Whether a statement can end with a token. */
  private static boolean mayEnd(Segment.Kind kind, Token last) {
    return last.endsOperand()
        || last.is("conjectures")
        || (kind.listsRelations() && (last.isComparison() || last.is("patterns")));
  }

  /** Whether a token can come right after a statement's word, as against only after a name. */
  private static boolean mayFollow(Segment.Kind kind, Token second) {
    return second.kind() != Token.Kind.SIGN
        || OPENING_SIGNS.contains(second.text())
        || (kind.isEntry() && second.is("}"))
        || (kind.listsRelations() && second.isComparison())
        || (kind == Segment.Kind.PATTERNS && second.is(","));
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
