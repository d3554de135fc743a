package dev.acq.cli.questions;

import dev.acq.analysis.questions.Grid;
import dev.acq.analysis.questions.Wording;
import dev.acq.learner.questions.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws a grid in plain text, with a dot for no value and brackets around a changed one. */
final class GridText {
  private GridText() {}

  /** Introduces the grids of a question that is close to a known solution. */
  static Optional<String> nearness(Question question) {
    return Wording.nearness(question).map(nearness -> "This is " + nearness + ", in brackets:");
  }

  static List<String> lines(Grid grid) {
    List<List<String>> table = new ArrayList<>();
    if (!grid.columns().isEmpty()) {
      table.add(
          row(grid.title(), grid.columns().stream().map(header -> " " + header + " ").toList()));
    }
    for (int row = 0; row < grid.rows().size(); row++) {
      table.add(
          row(grid.rows().get(row), grid.cells().get(row).stream().map(GridText::text).toList()));
    }
    int[] widths = new int[table.get(0).size()];
    for (List<String> row : table) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], width(row.get(column)));
      }
    }
    List<String> lines = new ArrayList<>();
    for (List<String> row : table) {
      StringBuilder line =
          new StringBuilder("  " + row.get(0) + " ".repeat(widths[0] - width(row.get(0))));
      line.append(grid.columns().isEmpty() ? " =" : " |");
      for (int column = 1; column < widths.length; column++) {
        line.append(
                " ".repeat(grid.columns().isEmpty() ? 0 : widths[column] - width(row.get(column))))
            .append(row.get(column));
      }
      lines.add(line.toString().stripTrailing());
    }
    if (!grid.columns().isEmpty()) {
      lines.add(
          1,
          "  " + "-".repeat(widths[0] + 1) + "+" + "-".repeat(width(lines.get(0)) - widths[0] - 4));
    }
    return lines;
  }

  private static List<String> row(String header, List<String> cells) {
    List<String> row = new ArrayList<>(List.of(header));
    row.addAll(cells);
    // A name from a table may hold a line break or an escape sequence.
    row.replaceAll(text -> text.replaceAll("\\p{Cc}", " "));
    return row;
  }

  private static String text(Grid.Cell cell) {
    return cell.changed()
        ? "[" + cell.text() + "]"
        : " " + (cell.text().isEmpty() ? "." : cell.text()) + " ";
  }

  private static int width(String text) {
    return text.codePointCount(0, text.length());
  }
}
