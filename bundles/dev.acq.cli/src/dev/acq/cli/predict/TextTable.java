package dev.acq.cli.predict;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Aligned columns for a terminal. */
final class TextTable {
  private final List<List<String>> rows = new ArrayList<>();
  private final IntPredicate leftAligned;

  TextTable(IntPredicate leftAligned) {
    this.leftAligned = leftAligned;
  }

  void add(List<String> row) {
    rows.add(row);
  }

  void add(String... row) {
    add(List.of(row));
  }

  /** Every row must have as many cells as the first. */
  void print(PrintWriter out) {
    int[] widths =
        IntStream.range(0, rows.get(0).size())
            .map(
                column ->
                    rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow())
            .toArray();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        String padding = " ".repeat(widths[column] - row.get(column).length());
        line.append("  ")
            .append(
                leftAligned.test(column) ? row.get(column) + padding : padding + row.get(column));
      }
      out.println(line.toString().stripTrailing());
    }
  }
}
