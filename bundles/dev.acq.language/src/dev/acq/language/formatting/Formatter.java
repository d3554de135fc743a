package dev.acq.language.formatting;

import dev.acq.language.parsing.Layout;
import dev.acq.language.parsing.Segment;
import dev.acq.language.parsing.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lays a model out by changing white space alone. The author's line breaks stay; a list of values
 * that runs over several lines is a grid, which gets aligned columns or else moves as a whole; a
 * statement with an unmatched bracket or a stray character is left as it is. Formatting twice
 * changes nothing more.
 */
public final class Formatter {
  /** Replaces the white space from {@code start} up to {@code end}. */
  public record Gap(int start, int end, String text) {}

  private static final int INDENT = 2;

  private static final int DEEPEST_INDENT = 80;
  private static final int WIDEST_ALIGNMENT = 200;
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

  private final Layout layout;
  private final String text;
  private final String lineEnd;
  private final List<Gap> gaps = new ArrayList<>();

  /** For each opening bracket, the indentation of its line. */
  private final int[] indents;

  /** For each opening bracket, where its items start in an aligned grid. */
  private final int[] itemColumns;

  private final Margin before = new Margin();
  private final Margin after = new Margin();
  private int position;
  private int nextComment;
  private boolean afterComment;
  private int gridEnd = -1;
  private int gridShift;
  private Optional<GridColumns> grid = Optional.empty();

  private Formatter(Layout layout) {
    this.layout = layout;
    text = layout.text();
    lineEnd = layout.lineEnd();
    indents = new int[layout.size()];
    itemColumns = new int[layout.size()];
    position = text.startsWith("\uFEFF") ? 1 : 0;
  }

  /** The gaps that change, in ascending order. */
  public static List<Gap> gaps(Layout layout) {
    Formatter formatter = new Formatter(layout);
    layout.statements().forEach(formatter::lay);
    formatter.finish();
    return List.copyOf(formatter.gaps);
  }

  public static String format(String text) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Gap gap : gaps(new Layout(text))) {
      result.append(text, copied, gap.start()).append(gap.text());
      copied = gap.end();
    }
    return result.append(text, copied, text.length()).toString();
  }

  private void lay(Segment statement) {
    Spacing spacing = new Spacing(layout, statement);
    boolean sound = isSound(statement);
    for (int i = statement.first(); i <= statement.last(); i++) {
      Token token = layout.token(i);
      if (!sound) {
        keep(token);
      } else if (i <= gridEnd && grid.isPresent()) {
        align(i, grid.get().padding(i), spacing);
      } else if (i <= gridEnd) {
        layComments(token.offset(), -1);
        place(token, shifted(token));
      } else {
        int indent = indent(i);
        layComments(token.offset(), token.closes() ? indent + INDENT : indent);
        String space = afterComment || spacing.spaceBefore(i) ? " " : "";
        place(token, gap(token, indent, i == statement.first() ? lineEnd : space));
        if (token.opens()) {
          opened(i);
          startGrid(i);
        }
      }
    }
  }

  /** An item that starts a line stands under the first of its list. */
  private void align(int index, int padding, Spacing spacing) {
    Token token = layout.token(index);
    int indent =
        token.closes() ? indents[layout.partner(index)] : itemColumns[layout.parent(index)];
    layComments(token.offset(), token.closes() ? indent + INDENT : indent);
    String space = afterComment || spacing.spaceBefore(index) ? " " : "";
    place(token, gap(token, indent, space) + " ".repeat(padding));
    if (token.opens()) {
      opened(index);
    }
  }

  private void opened(int bracket) {
    indents[bracket] = after.indent;
    itemColumns[bracket] =
        layout.startsLine(bracket + 1)
            ? Math.min(DEEPEST_INDENT, after.indent + INDENT)
            : Math.min(WIDEST_ALIGNMENT, after.column);
  }

  private void keep(Token token) {
    while (hasCommentBefore(token.offset())) {
      Token comment = layout.comments().get(nextComment++);
      place(comment, text.substring(position, comment.offset()));
    }
    place(token, text.substring(position, token.offset()));
  }

  private boolean isSound(Segment statement) {
    for (int i = statement.first(); i <= statement.last(); i++) {
      Token token = layout.token(i);
      boolean unmatched = (token.opens() || token.closes()) && layout.partner(i) < 0;
      if (unmatched || token.kind() == Token.Kind.OTHER || token.isUnclosed()) {
        return false;
      }
    }
    return true;
  }

  private int indent(int index) {
    if (layout.token(index).closes()) {
      return indents[layout.partner(index)];
    }
    int parent = layout.parent(index);
    int base = parent < 0 ? 0 : Math.min(DEEPEST_INDENT, indents[parent] + INDENT);
    int first = layout.statementOf(index).orElseThrow().first();
    boolean continues = index > first && parent == layout.parent(first);
    return continues && !layout.token(index).is("{") ? base + INDENT : base;
  }

  private void startGrid(int open) {
    int close = layout.partner(open);
    if (!layout.token(open).is("[") || !layout.token(open - 1).is("=")) {
      return;
    }
    boolean severalLines = false;
    for (int i = open + 1; i <= close; i++) {
      if (layout.token(i).is("for")) {
        return;
      }
      severalLines |= layout.startsLine(i);
    }
    if (severalLines) {
      gridEnd = close;
      grid = GridColumns.toAlign(layout, open);
      gridShift =
          layout.startsLine(open + 1) ? after.indent - before.indent : after.column - before.column;
    }
  }

  /** A negative indentation stands for that of a grid. */
  private void layComments(int limit, int indent) {
    while (hasCommentBefore(limit)) {
      Token comment = layout.comments().get(nextComment++);
      // Comments at the ends of lines are often aligned by hand.
      String written = text.substring(position, comment.offset());
      place(
          comment,
          indent < 0 ? shifted(comment) : gap(comment, indent, written.isEmpty() ? " " : written));
    }
  }

  private boolean hasCommentBefore(int limit) {
    return nextComment < layout.comments().size()
        && layout.comments().get(nextComment).offset() < limit;
  }

  private String gap(Token token, int indent, String withinLine) {
    if (after.isAtStart) {
      return "";
    }
    String breaks = breaks(token.offset());
    return breaks.isEmpty() ? withinLine : breaks + " ".repeat(indent);
  }

  private String shifted(Token token) {
    String written = text.substring(position, token.offset());
    String breaks = breaks(token.offset());
    int indent = written.length() - Margin.lastLineStart(written);
    return breaks.isEmpty() ? written : breaks + " ".repeat(Math.max(0, indent + gridShift));
  }

  /** The line ends up to an offset, as written, with at most one blank line. */
  private String breaks(int end) {
    Matcher found = LINE_END.matcher(text).region(position, end);
    if (!found.find()) {
      return "";
    }
    String first = found.group();
    return found.find() ? first + first : first;
  }

  private void place(Token token, String gap) {
    String written = text.substring(position, token.offset());
    if (!written.equals(gap)) {
      gaps.add(new Gap(position, token.offset(), gap));
    }
    before.pass(written, token);
    after.pass(gap, token);
    position = token.end();
    afterComment = token.kind() == Token.Kind.COMMENT;
  }

  private void finish() {
    layComments(text.length(), 0);
    boolean inOpenToken = position == text.length() && endsInsideToken();
    String breaks = breaks(text.length());
    String last =
        breaks.isEmpty() ? lineEnd : breaks.substring(0, breaks.startsWith("\r\n") ? 2 : 1);
    place(layout.token(layout.size()), after.isAtStart || inOpenToken ? "" : last);
  }

  private boolean endsInsideToken() {
    return afterComment && layout.comments().get(nextComment - 1).isUnclosed();
  }

  /** Tracks the current line's indentation and length. */
  private static final class Margin {
    boolean isAtStart = true;
    int indent;
    int column;

    void pass(String gap, Token token) {
      int lineStart = lastLineStart(gap);
      if (lineStart > 0 || isAtStart) {
        indent = gap.length() - lineStart;
        column = indent;
      } else {
        column += gap.length();
      }
      int tokenLineStart = lastLineStart(token.text());
      column = (tokenLineStart > 0 ? 0 : column) + token.text().length() - tokenLineStart;
      isAtStart = false;
    }

    static int lastLineStart(String text) {
      return Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    }
  }
}
