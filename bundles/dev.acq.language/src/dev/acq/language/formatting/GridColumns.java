package dev.acq.language.formatting;

import dev.acq.language.parsing.Layout;
import dev.acq.language.parsing.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The columns of a list of plain values that has equally many of them on several lines. */
final class GridColumns {
  /** The tokens of a value, which may have a sign. */
  private record Cell(int first, int last) {}

  private final Layout layout;
  private final List<List<Cell>> rows = new ArrayList<>();
  private final Map<Integer, Integer> padding = new HashMap<>();

  private GridColumns(Layout layout) {
    this.layout = layout;
  }

  /** For the list that a bracket opens; empty if it has no columns, or they are aligned already. */
  static Optional<GridColumns> toAlign(Layout layout, int open) {
    GridColumns grid = new GridColumns(layout);
    if (!grid.read(open) || grid.isAligned()) {
      return Optional.empty();
    }
    grid.pad();
    return Optional.of(grid);
  }

  /** The spaces before a token that put it at the right edge of its column. */
  int padding(int index) {
    return padding.getOrDefault(index, 0);
  }

  private boolean read(int open) {
    boolean newLine = true;
    for (int i = open + 1; i < layout.partner(open); i++) {
      newLine |= layout.startsLine(i);
      Token token = layout.token(i);
      if (token.is("[") ? !layout.token(i - 1).endsOperand() : token.is("]") || token.is(",")) {
        continue;
      }
      Cell cell = new Cell(i, token.is("-") && !layout.startsLine(i + 1) ? i + 1 : i);
      Token value = layout.token(cell.last());
      if (!value.endsOperand() || value.closes() || layout.token(i - 1).endsOperand()) {
        return false;
      }
      if (newLine) {
        rows.add(new ArrayList<>());
      }
      rows.get(rows.size() - 1).add(cell);
      newLine = false;
      i = cell.last();
    }
    return rows.size() > 1
        && rows.get(0).size() > 1
        && rows.stream().allMatch(row -> row.size() == rows.get(0).size());
  }

  /** On the left or on the right, and with whatever gaps the author chose, as between blocks. */
  private boolean isAligned() {
    boolean spaced =
        rows.stream()
            .flatMap(List::stream)
            .noneMatch(
                cell -> layout.text().startsWith(",", layout.token(cell.first()).offset() - 1));
    return spaced && (hasEvenEdges(true) || hasEvenEdges(false));
  }

  private boolean hasEvenEdges(boolean left) {
    int[] first = edges(rows.get(0), left);
    return rows.stream().allMatch(row -> Arrays.equals(first, edges(row, left)));
  }

  private int[] edges(List<Cell> row, boolean left) {
    String text = layout.text();
    int at = layout.token(row.get(0).first()).offset();
    while (at > 0 && text.charAt(at - 1) != '\n' && text.charAt(at - 1) != '\r') {
      at--;
    }
    int[] edges = new int[row.size()];
    for (int i = 0, column = 0; i < edges.length; i++) {
      Cell cell = row.get(i);
      int edge = left ? layout.token(cell.first()).offset() : layout.token(cell.last()).end();
      column += text.codePointCount(at, edge);
      edges[i] = column;
      at = edge;
    }
    return edges;
  }

  private void pad() {
    for (int i = 0; i < rows.get(0).size(); i++) {
      int position = i;
      List<Cell> column = rows.stream().map(row -> row.get(position)).toList();
      int widest = column.stream().mapToInt(this::width).max().orElseThrow();
      column.forEach(cell -> padding.put(cell.first(), widest - width(cell)));
    }
  }

  private int width(Cell cell) {
    return IntStream.rangeClosed(cell.first(), cell.last())
        .map(i -> (int) layout.token(i).text().codePoints().count())
        .sum();
  }
}
