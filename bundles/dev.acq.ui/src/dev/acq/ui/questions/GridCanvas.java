package dev.acq.ui.questions;

import static dev.acq.ui.GridInk.bold;
import static dev.acq.ui.GridInk.centre;
import static dev.acq.ui.GridInk.widest;

import dev.acq.analysis.questions.Grid;
import dev.acq.ide.questions.Excerpt;
import dev.acq.ide.text.Abbreviations;
import dev.acq.ui.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/**
 * Draws a question's values as grids, shortened until the changed cells fit. Those are bold and
 * framed, as well as shaded.
 */
public final class GridCanvas extends Canvas {
  private static final int PADDING = 2;

  /** A grid as it is drawn: its first cell, and the words that explain its short ones. */
  private record Placed(Grid grid, Abbreviations values, Rectangle first, List<String> legend) {
    Rectangle box(int column, int row) {
      return new Rectangle(
          first.x + column * first.width, first.y + row * first.height, first.width, first.height);
    }

    Rectangle last() {
      return box(grid.cells().get(0).size() - 1, grid.cells().size() - 1);
    }
  }

  private List<Grid> grids = List.of();
  private final List<Placed> placed = new ArrayList<>();

  GridCanvas(Composite parent) {
    super(parent, SWT.DOUBLE_BUFFERED);
    addListener(
        SWT.Paint,
        event -> {
          event.gc.setBackground(parent.getParent().getBackground());
          event.gc.fillRectangle(getClientArea());
          placed.forEach(grid -> draw(event.gc, grid));
        });
    addListener(SWT.Move, event -> redraw());
    getAccessible()
        .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = spoken()));
  }

  /** They are drawn once they have been fitted. */
  void show(List<Grid> shown) {
    grids = shown;
  }

  /**
   * Lays the grids out for so much room, and returns the size that they take, which may be more.
   */
  Point fit(int width, int height) {
    placed.clear();
    // GTK hides a widget that has no size, and this one holds the focus of the view.
    var size = new Point(1, 1);
    GC gc = new GC(this);
    for (Grid grid : grids) {
      Placed own = place(gc, grid, size.y, width, height);
      placed.add(own);
      Rectangle last = own.last();
      size =
          new Point(
              Math.max(size.x, last.x + last.width + 1),
              last.y + (1 + own.legend().size()) * last.height + 2 * PADDING);
    }
    gc.dispose();
    redraw();
    return size;
  }

  private Placed place(GC gc, Grid grid, int top, int width, int height) {
    gc.setFont(bold());
    int line = gc.getFontMetrics().getHeight() + PADDING;
    int left =
        widest(gc, Stream.concat(grid.rows().stream(), Stream.of(grid.title()))) + 3 * PADDING;
    List<String> texts =
        grid.cells().stream().flatMap(List::stream).map(Grid.Cell::text).distinct().toList();
    gc.setFont(getFont());
    int least =
        Math.max(
            line - 3 * PADDING,
            widest(gc, grid.columns().stream().map(Abbreviations::heading)) - PADDING);
    gc.setFont(bold());
    Abbreviations values = Abbreviations.NONE;
    int cell = 1;
    for (Abbreviations tried : List.of(Abbreviations.NONE, new Abbreviations(texts))) {
      values = tried;
      int widest = widest(gc, texts.stream().map(values::of));
      cell = Math.max(least, widest) + 2 * PADDING;
      int room = (width - left - 1) / grid.cells().get(0).size();
      if (cell <= room || widest <= least) {
        cell = Math.max(cell, Math.min(room, cell + 4 * PADDING));
        break;
      }
    }
    gc.setFont(getFont());
    List<String> legend = wrapped(gc, values.legend(), width);
    int above =
        grid.columns().stream()
            .mapToInt(each -> (int) Abbreviations.heading(each).lines().count())
            .max()
            .orElse(0);
    return new Placed(
        Excerpt.of(
            grid, (height - 3 * PADDING) / line - above - legend.size(), (width - left - 1) / cell),
        values,
        new Rectangle(left, top + above * line, cell, line),
        legend);
  }

  private static List<String> wrapped(GC gc, List<String> items, int width) {
    List<String> lines = new ArrayList<>();
    for (String item : items) {
      String longer = lines.isEmpty() ? "" : lines.get(lines.size() - 1) + "   " + item;
      if (lines.isEmpty() || gc.stringExtent(longer).x > width) {
        lines.add(item);
      } else {
        lines.set(lines.size() - 1, longer);
      }
    }
    return lines;
  }

  /** Where the changed cells are drawn, in reading order. */
  public List<Rectangle> changed() {
    List<Rectangle> boxes = new ArrayList<>();
    for (Placed own : placed) {
      for (int row = 0; row < own.grid().cells().size(); row++) {
        List<Grid.Cell> cells = own.grid().cells().get(row);
        for (int column = 0; column < cells.size(); column++) {
          if (cells.get(column).changed()) {
            boxes.add(own.box(column, row));
          }
        }
      }
    }
    return boxes;
  }

  private void draw(GC gc, Placed own) {
    Grid grid = own.grid();
    gc.setFont(getFont());
    gc.setForeground(Palette.NOTE.color());
    for (int column = 0; column < grid.columns().size(); column++) {
      List<String> lines = Abbreviations.heading(grid.columns().get(column)).lines().toList();
      for (int at = 0; at < lines.size(); at++) {
        centre(gc, lines.get(at), own.box(column, at - lines.size()));
      }
    }
    for (int at = 0; at < own.legend().size(); at++) {
      gc.drawString(
          own.legend().get(at),
          -getLocation().x,
          own.box(0, grid.cells().size() + at).y + PADDING,
          true);
    }
    for (int row = 0; row < grid.cells().size(); row++) {
      List<Grid.Cell> cells = grid.cells().get(row);
      for (int column = 0; column < cells.size(); column++) {
        if (own.box(column, row).intersects(gc.getClipping())) {
          draw(gc, cells.get(column), own.values(), own.box(column, row));
        }
      }
      gc.setFont(getFont());
      gc.setForeground(
          grid.columns().isEmpty() ? getParent().getForeground() : Palette.NOTE.color());
      name(gc, grid.rows().get(row), own.box(0, row));
    }
    if (!grid.title().isEmpty()) {
      gc.setFont(bold());
      gc.setForeground(getParent().getForeground());
      name(gc, grid.title(), own.box(0, -1));
    }
  }

  /** The rows keep their names while the grid is scrolled sideways. */
  private void name(GC gc, String name, Rectangle first) {
    int scrolled = -getLocation().x;
    gc.setBackground(background());
    gc.fillRectangle(scrolled, first.y, first.x, first.height + 1);
    gc.drawString(
        name,
        scrolled + first.x - 2 * PADDING - gc.stringExtent(name).x,
        first.y + PADDING / 2,
        true);
  }

  private Color background() {
    return getParent().getParent().getBackground();
  }

  private void draw(GC gc, Grid.Cell cell, Abbreviations values, Rectangle box) {
    if (cell.changed() || cell.text().isEmpty()) {
      gc.setBackground(
          cell.changed()
              ? Palette.OPEN.over(background(), 0.22)
              : Palette.NOTE.over(background(), 0.12));
      gc.fillRectangle(box);
    }
    boolean isGap = cell.text().equals(Excerpt.GAP);
    gc.setForeground(Palette.NOTE.over(background(), 0.5));
    if (!isGap) {
      gc.drawRectangle(box);
      gc.setForeground(Palette.OPEN.color());
      if (cell.changed()) {
        gc.drawRectangle(box.x + 1, box.y + 1, box.width - 2, box.height - 2);
      }
      gc.setForeground(getParent().getForeground());
    }
    gc.setFont(cell.changed() ? bold() : getFont());
    centre(gc, values.of(cell.text()), new Rectangle(box.x + 1, box.y + 1, box.width, box.height));
  }

  /** The values in words, for a screen reader. */
  public String spoken() {
    List<String> rows = new ArrayList<>();
    for (Grid grid : grids) {
      for (int row = 0; row < grid.cells().size(); row++) {
        rows.add(
            grid.cells().get(row).stream()
                .map(cell -> cell.text().isEmpty() ? "no value" : cell.text())
                .collect(
                    Collectors.joining(
                        ", ", (grid.title() + " " + grid.rows().get(row)).strip() + ": ", "")));
      }
    }
    return String.join("; ", rows);
  }
}
