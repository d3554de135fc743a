package dev.acq.ui.questions;

import dev.acq.analysis.questions.Grid;
import dev.acq.ui.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** Draws a question's values as grids. A changed cell is bold and framed, as well as shaded. */
public final class GridCanvas extends Canvas {
  private static final int MARGIN = 8;
  private static final int PADDING = 6;

  private List<Grid> grids = List.of();
  private @Nullable Rectangle changed;

  GridCanvas(Composite parent) {
    super(parent, SWT.DOUBLE_BUFFERED);
    addListener(
        SWT.Paint,
        event -> {
          event.gc.setBackground(parent.getBackground());
          event.gc.fillRectangle(getClientArea());
          draw(event.gc, true);
        });
    addListener(SWT.Move, event -> redraw());
    getAccessible()
        .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = spoken()));
  }

  void show(List<Grid> shown) {
    grids = shown;
    changed = null;
    redraw();
  }

  /** Where the first changed cell is, once the size has been computed; empty if there is none. */
  public Rectangle firstChanged() {
    return changed == null ? new Rectangle(0, 0, 0, 0) : changed;
  }

  @Override
  public Point computeSize(int widthHint, int heightHint, boolean changed) {
    GC gc = new GC(this);
    try {
      return draw(gc, false);
    } finally {
      gc.dispose();
    }
  }

  private Point draw(GC gc, boolean visible) {
    // GTK hides a widget that has no size, and this one holds the focus of the view.
    var size = new Point(1, 1);
    for (Grid grid : grids) {
      Point end = draw(gc, grid, size.y + MARGIN / 2, visible);
      size = new Point(Math.max(size.x, end.x + MARGIN), end.y + MARGIN);
    }
    return size;
  }

  /** Returns the lower right corner. */
  private Point draw(GC gc, Grid grid, int top, boolean visible) {
    Font bold = JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT);
    gc.setFont(bold);
    int height = gc.getFontMetrics().getHeight() + PADDING;
    int left = MARGIN + widest(gc, grid.rows().stream()) + PADDING;
    Stream<String> values = grid.cells().stream().flatMap(List::stream).map(Grid.Cell::text);
    int width =
        Math.max(height, widest(gc, Stream.concat(values, grid.columns().stream())) + 2 * PADDING);
    int first =
        top + (grid.title().isEmpty() ? 0 : height) + (grid.columns().isEmpty() ? 0 : height);
    var end =
        new Point(
            left + Math.max(1, grid.columns().size()) * width,
            first + grid.cells().size() * height);
    if (!visible) {
      for (int row = 0; row < grid.cells().size() && changed == null; row++) {
        int column = grid.cells().get(row).stream().map(Grid.Cell::changed).toList().indexOf(true);
        changed =
            column < 0
                ? null
                : new Rectangle(left + column * width, first + row * height, width, height);
      }
      return end;
    }
    gc.setForeground(getParent().getForeground());
    gc.drawString(grid.title(), MARGIN, top, true);
    gc.setFont(getFont());
    gc.setForeground(Palette.NOTE.color());
    for (int column = 0; column < grid.columns().size(); column++) {
      centre(
          gc,
          grid.columns().get(column),
          new Rectangle(left + column * width, first - height, width, height));
    }
    for (int row = 0; row < grid.cells().size(); row++) {
      int y = first + row * height;

      List<Grid.Cell> cells = grid.cells().get(row);
      for (int column = 0; column < cells.size(); column++) {
        var box = new Rectangle(left + column * width, y, width, height);
        if (box.intersects(gc.getClipping())) {
          gc.setFont(cells.get(column).changed() ? bold : getFont());
          draw(gc, cells.get(column), box);
        }
      }
      // The rows keep their names while the grid is scrolled sideways.
      int scrolled = -getLocation().x;
      String header = grid.rows().get(row);
      gc.setBackground(getParent().getBackground());
      gc.fillRectangle(scrolled, y, left, height + 1);
      gc.setFont(getFont());
      gc.setForeground(
          grid.columns().isEmpty() ? getParent().getForeground() : Palette.NOTE.color());
      gc.drawString(
          header, scrolled + left - PADDING - gc.stringExtent(header).x, y + PADDING / 2, true);
    }
    return end;
  }

  private void draw(GC gc, Grid.Cell cell, Rectangle box) {
    if (cell.changed() || cell.text().isEmpty()) {
      gc.setBackground(
          cell.changed()
              ? Palette.OPEN.over(getParent().getBackground(), 0.22)
              : Palette.NOTE.over(getParent().getBackground(), 0.12));
      gc.fillRectangle(box);
    }
    gc.setForeground(Palette.NOTE.over(getParent().getBackground(), 0.5));
    gc.drawRectangle(box);
    if (cell.changed()) {
      gc.setForeground(Palette.OPEN.color());
      gc.drawRectangle(box.x + 1, box.y + 1, box.width - 2, box.height - 2);
    }
    gc.setForeground(getParent().getForeground());
    centre(gc, cell.text(), box);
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

  private static int widest(GC gc, Stream<String> texts) {
    return texts.distinct().mapToInt(text -> gc.stringExtent(text).x).max().orElse(0);
  }

  private static void centre(GC gc, String text, Rectangle box) {
    Point size = gc.stringExtent(text);
    gc.drawString(
        text, box.x + (box.width - size.x + 1) / 2, box.y + (box.height - size.y + 1) / 2, true);
  }
}
