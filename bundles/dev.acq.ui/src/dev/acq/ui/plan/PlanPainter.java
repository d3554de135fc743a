package dev.acq.ui.plan;

import static dev.acq.ui.GridInk.bold;
import static dev.acq.ui.GridInk.centre;
import static dev.acq.ui.GridInk.widest;

import dev.acq.ide.plan.PlanGrid;
import dev.acq.ide.plan.PlanSheet;
import dev.acq.ide.text.Abbreviations;
import dev.acq.ui.Palette;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;

/**
 * Measures and draws one grid of a plan with its totals, keeping the headings in sight. Shape
 * repeats colour: a cell of a broken rule has a bar and a corner, and a changed one is bold and
 * framed.
 */
final class PlanPainter {
  private static final int PADDING = 3;

  /** Neighbours in a domain get hues far apart, and none is the red of a broken rule. */
  private static final int[] HUES = {205, 48, 270, 130, 175, 75, 235, 300, 100, 190, 60, 155};

  private record Lettering(String text, boolean isBold, boolean isTotal) {}

  private final Control canvas;
  private final PlanSheet sheet;
  private final PlanGrid grid;
  private final List<PlanGrid.Totals> totals;
  private final List<String> headings;
  private final Point cell = new Point(1, 1);
  private final Point corner = new Point(0, 0);
  private final int line;
  private final int namesEnd;
  private final List<Integer> inputStarts = new ArrayList<>();
  private Color background;
  private Abbreviations values = Abbreviations.NONE;

  /** It shortens the values where that brings more of the grid into the canvas's width. */
  PlanPainter(Control canvas, PlanSheet sheet, PlanGrid grid, int width) {
    this.canvas = canvas;
    background = canvas.getParent().getBackground();
    this.sheet = sheet;
    this.grid = grid;
    totals = sheet.totals(grid);
    headings = grid.headings();
    List<String> texts = sheet.texts(grid);
    GC gc = new GC(canvas);
    gc.setFont(bold());
    line = gc.getFontMetrics().getHeight();
    cell.y = line + 2;
    corner.x =
        widest(gc, Stream.concat(grid.rows().stream(), totals.stream().map(PlanGrid.Totals::label)))
            + 3 * PADDING;
    namesEnd = corner.x;
    for (PlanGrid.Input input : grid.inputs()) {
      inputStarts.add(corner.x + PADDING);
      corner.x +=
          widest(gc, Stream.concat(Stream.of(input.name()), input.byRow().stream())) + 2 * PADDING;
    }
    corner.y = (headings.stream().anyMatch(each -> each.contains("\n")) ? 2 : 1) * line + PADDING;
    int least =
        widest(
            gc,
            Stream.concat(
                headings.stream(),
                totals.stream()
                    .flatMap(
                        each -> Stream.concat(each.byRow().stream(), each.byColumn().stream()))));
    for (Abbreviations tried : List.of(Abbreviations.NONE, new Abbreviations(texts))) {
      values = tried;
      int widest =
          widest(
              gc,
              Stream.concat(
                      texts.stream(),
                      totals.stream().filter(each -> !grid.isList()).map(PlanGrid.Totals::label))
                  .map(values::of));
      cell.x = Math.max(cell.y, Math.max(least, widest) + 2 * PADDING);
      if (corner.x + columns() * cell.x <= width || widest <= least || totals.isEmpty()) {
        cell.x = Math.max(cell.x, Math.min(cell.x + 3 * PADDING, (width - corner.x) / columns()));
        break;
      }
    }
    gc.dispose();
  }

  /** With those of the totals. */
  int columns() {
    return grid.columns().size() + (grid.isList() ? 0 : totals.size());
  }

  int rows() {
    return grid.rows().size() + totals.size();
  }

  /** The column and the row at a point, counted from the first in sight; negative on a heading. */
  Point placeAt(int x, int y) {
    return new Point(Math.floorDiv(x - corner.x, cell.x), Math.floorDiv(y - corner.y, cell.y));
  }

  int height() {
    return corner.y + rows() * cell.y;
  }

  /** The first is the place of the upper left cell in sight. */
  void paint(GC gc, Rectangle area, Point first, Point caret) {
    background = gc.getBackground();
    int right = Math.min(columns(), first.x + area.width / cell.x + 1);
    int bottom = Math.min(rows(), first.y + area.height / cell.y + 1);
    for (int column = first.x; column < right; column++) {
      paintHeading(gc, column, box(column, first.y, first).x, column == caret.x);
    }
    paintInputs(gc, PlanGrid.Input::name, corner.y - line - 1);
    Map<Lettering, List<Rectangle>> texts = new HashMap<>();
    for (int row = first.y; row < bottom; row++) {
      paintName(gc, row, box(first.x, row, first).y, row == caret.y);
      int below = row - grid.rows().size();
      for (int column = first.x;
          column < (below < 0 ? right : Math.min(right, grid.columns().size()));
          column++) {
        int beside = column - grid.columns().size();
        Lettering lettering;
        if (below < 0 && beside < 0) {
          int variable = grid.variables().get(row).get(column);
          paintCell(gc, variable, box(column, row, first));
          lettering =
              new Lettering(values.of(sheet.text(variable)), sheet.isChanged(variable), false);
        } else {
          lettering =
              new Lettering(
                  below < 0
                      ? totals.get(beside).byRow().get(row)
                      : totals.get(below).byColumn().get(column),
                  false,
                  true);
        }
        texts.computeIfAbsent(lettering, key -> new ArrayList<>()).add(box(column, row, first));
      }
    }
    paintTexts(gc, texts);
    if (caret.x >= first.x && caret.y >= first.y) {
      gc.setForeground(canvas.getParent().getForeground());
      gc.setLineWidth(canvas.isFocusControl() ? 2 : 1);
      Rectangle box = box(caret.x, caret.y, first);
      gc.drawRectangle(box.x, box.y, box.width - 1, box.height - 1);
    }
  }

  private Rectangle box(int column, int row, Point first) {
    return new Rectangle(
        corner.x + (column - first.x) * cell.x,
        corner.y + (row - first.y) * cell.y,
        cell.x,
        cell.y);
  }

  private void paintHeading(GC gc, int column, int x, boolean atCaret) {
    int total = column - grid.columns().size();
    ink(
        gc,
        atCaret,
        total < 0 ? grid.variables().stream().map(row -> row.get(column)).toList() : List.of());
    if (total >= 0) {
      swatch(gc, totals.get(total), new Rectangle(x, corner.y - cell.y, cell.x, cell.y));
    }
    List<String> lines =
        (total < 0 ? headings.get(column) : values.of(totals.get(total).label())).lines().toList();
    for (int at = 0; at < lines.size(); at++) {
      centre(
          gc,
          lines.get(at),
          new Rectangle(x, corner.y - (lines.size() - at) * line - 1, cell.x, line));
    }
  }

  /** The name of a total stands on its value's colour, and so is the legend too. */
  private void paintName(GC gc, int row, int y, boolean atCaret) {
    int total = row - grid.rows().size();
    ink(gc, atCaret, total < 0 ? grid.variables().get(row) : List.of());
    if (total >= 0) {
      swatch(gc, totals.get(total), new Rectangle(PADDING, y, namesEnd - PADDING, cell.y));
    }
    String name = total < 0 ? grid.rows().get(row) : totals.get(total).label();
    gc.drawString(name, namesEnd - PADDING - gc.stringExtent(name).x, y + 1, true);
    if (total < 0) {
      paintInputs(gc, input -> input.byRow().get(row), y + 1);
    }
  }

  private void paintInputs(GC gc, Function<PlanGrid.Input, String> text, int y) {
    ink(gc, false, List.of());
    for (int at = 0; at < inputStarts.size(); at++) {
      gc.drawString(text.apply(grid.inputs().get(at)), inputStarts.get(at), y, true);
    }
  }

  /** A heading is red for a problem that lies mainly along it, and may be out of sight. */
  private void ink(GC gc, boolean atCaret, List<Integer> variables) {
    gc.setFont(atCaret ? bold() : canvas.getFont());
    gc.setForeground(
        sheet.hasProblemAlong(variables)
            ? Palette.FAILED.color()
            : atCaret ? canvas.getParent().getForeground() : Palette.NOTE.color());
  }

  private void swatch(GC gc, PlanGrid.Totals total, Rectangle box) {
    if (total.colour().isPresent()) {
      gc.setBackground(colour(total.colour()));
      gc.fillRectangle(box.x, box.y, box.width - 1, box.height - 1);
      gc.setForeground(textColour());
    }
  }

  private void paintCell(GC gc, int variable, Rectangle box) {
    boolean isBroken = !sheet.problems(variable).isEmpty();
    gc.setBackground(
        isBroken ? Palette.FAILED.over(background, 0.4) : colour(sheet.colour(variable)));
    gc.fillRectangle(box.x, box.y, box.width - 1, box.height - 1);
    if (isBroken) {
      int end = box.x + box.width - 1;
      gc.setBackground(Palette.FAILED.color());
      gc.fillRectangle(box.x, box.y + box.height - 3, box.width - 1, 2);
      gc.fillPolygon(new int[] {end - 6, box.y, end, box.y, end, box.y + 6});
    }
    if (sheet.isChanged(variable)) {
      gc.setForeground(Palette.OPEN.color());
      gc.drawRectangle(box.x, box.y, box.width - 2, box.height - 2);
    }
  }

  /** All of one text and weight in a row, since laying a text out takes longer than drawing it. */
  private void paintTexts(GC gc, Map<Lettering, List<Rectangle>> boxes) {
    boxes.forEach(
        (lettering, own) -> {
          gc.setFont(lettering.isBold() ? bold() : canvas.getFont());
          gc.setForeground(lettering.isTotal() ? Palette.NOTE.color() : textColour());
          Point size = gc.stringExtent(lettering.text());
          own.forEach(
              box ->
                  gc.drawString(
                      lettering.text(),
                      box.x + (box.width - size.x) / 2,
                      box.y + (box.height - size.y) / 2,
                      true));
        });
  }

  private boolean isDark() {
    return background.getRGB().getHSB()[2] < 0.5;
  }

  private Color colour(OptionalInt index) {
    return index.isEmpty()
        ? Palette.NOTE.over(background, 0.1)
        : new Color(
            new RGB(
                HUES[index.getAsInt() % HUES.length],
                isDark() ? 0.42f : 0.2f,
                isDark() ? 0.36f : 0.97f));
  }

  private Color textColour() {
    return canvas.getDisplay().getSystemColor(isDark() ? SWT.COLOR_WHITE : SWT.COLOR_BLACK);
  }
}
