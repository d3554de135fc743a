package dev.acq.ui.learned;

import dev.acq.ide.findings.Counts;
import dev.acq.ide.learned.LearnedModel;
import dev.acq.ide.text.Tone;
import dev.acq.ui.Palette;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Transform;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ScrollBar;

/**
 * Draws the status of each pair of variables. Shape repeats colour: fixed is a filled square, open
 * a hollow one, excluded a dot. Cells shrink to fit and then scroll, with the names kept in sight.
 */
final class MatrixCanvas extends Canvas {
  private static final int SMALLEST_CELL = 6;
  private static final int LARGEST_CELL = 30;
  private static final int LONGEST_NAME = 110;
  private static final int GAP = 6;

  /** Two variables by their position; the same one twice for its unary candidates. */
  record Pair(int row, int column) {}

  private Optional<LearnedModel> model = Optional.empty();
  private List<String> names = List.of();
  private Optional<Pair> chosen = Optional.empty();
  private int left;
  private int top;
  private int cell = LARGEST_CELL;
  private boolean upright;

  /** A click on a cell chooses it; a second one, or a click elsewhere, chooses none. */
  MatrixCanvas(Composite parent, Consumer<Optional<Pair>> choose) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.H_SCROLL | SWT.V_SCROLL);
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.Resize, event -> fit());
    getHorizontalBar().addListener(SWT.Selection, event -> redraw());
    getVerticalBar().addListener(SWT.Selection, event -> redraw());
    addListener(
        SWT.MouseDown,
        event ->
            choose.accept(
                pairAt(event.x, event.y).filter(pair -> !chosen.equals(Optional.of(pair)))));
    addListener(
        SWT.MouseMove,
        event ->
            setToolTipText(
                pairAt(event.x, event.y)
                    .map(pair -> (nameOf(pair) + ": " + counts(pair).text()).replace("&", "&&"))
                    .orElse(null)));
  }

  void show(Optional<LearnedModel> learned) {
    model = learned;
    names = learned.map(LearnedModel::variables).orElse(List.of());
    fit();
  }

  void mark(Optional<Pair> pair) {
    chosen = pair;
    redraw();
  }

  String nameOf(Pair pair) {
    int first = Math.min(pair.row(), pair.column());
    int second = Math.max(pair.row(), pair.column());
    return first == second ? names.get(first) : names.get(first) + ", " + names.get(second);
  }

  private Counts counts(Pair pair) {
    return model.map(learned -> learned.counts(pair.row(), pair.column())).orElse(Counts.NONE);
  }

  private void fit() {
    GC gc = new GC(this);
    int widest =
        gc.stringExtent(names.stream().max(Comparator.comparingInt(String::length)).orElse("")).x;
    int line = gc.getFontMetrics().getHeight();
    gc.dispose();
    Rectangle area = getClientArea();
    left = Math.min(widest, LONGEST_NAME) + 2 * GAP;
    upright = widest + 4 <= cellFor(area, line + 2 * GAP);
    top = upright ? line + 2 * GAP : left;
    cell = cellFor(area, top);
    scroll(getHorizontalBar(), area.width - left - GAP);
    scroll(getVerticalBar(), area.height - top - GAP);
    redraw();
  }

  private int cellFor(Rectangle area, int header) {
    int room = Math.min(area.width - left, area.height - header) - GAP;
    return Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, room / Math.max(1, names.size())));
  }

  private void scroll(ScrollBar bar, int room) {
    int fitting = Math.max(1, room / cell);
    bar.setValues(bar.getSelection(), 0, Math.max(1, names.size()), fitting, 1, fitting);
    bar.setVisible(fitting < names.size());
  }

  private Optional<Pair> pairAt(int x, int y) {
    var pair =
        new Pair(
            (y - top) / cell + getVerticalBar().getSelection(),
            (x - left) / cell + getHorizontalBar().getSelection());
    return x >= left
            && y >= top
            && Math.max(pair.row(), pair.column()) < names.size()
            && counts(pair).total() > 0
        ? Optional.of(pair)
        : Optional.empty();
  }

  private void paint(GC gc) {
    Rectangle area = getClientArea();
    int firstRow = getVerticalBar().getSelection();
    int firstColumn = getHorizontalBar().getSelection();
    int rows = Math.min(names.size() - firstRow, (area.height - top) / cell + 1);
    int columns = Math.min(names.size() - firstColumn, (area.width - left) / cell + 1);
    gc.setBackground(getParent().getBackground());
    gc.fillRectangle(area);
    gc.setForeground(getParent().getForeground());
    paintNames(gc, firstRow, rows, false);
    paintNames(gc, firstColumn, columns, true);
    if (rows <= 0 || columns <= 0) {
      return;
    }
    // One image is far quicker than a drawing call for each of thousands of cells.
    var pixels = new ImageData(columns * cell, rows * cell, 8, palette());
    Map<Tone, byte[][]> glyphs = new EnumMap<>(Tone.class);
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        byte[][] glyph =
            glyphs.computeIfAbsent(
                counts(new Pair(firstRow + row, firstColumn + column)).tone(),
                tone -> glyph(tone, cell));
        for (int y = 0; y < cell; y++) {
          pixels.setPixels(column * cell, row * cell + y, cell, glyph[y], 0);
        }
      }
    }
    draw(gc, pixels, left, top);
    paintLegend(gc, left + columns * cell + 2 * GAP);
    chosen
        .filter(pair -> pair.row() >= firstRow && pair.column() >= firstColumn)
        .ifPresent(
            pair -> {
              gc.setLineWidth(2);
              gc.drawRectangle(
                  left + (pair.column() - firstColumn) * cell,
                  top + (pair.row() - firstRow) * cell,
                  cell - 1,
                  cell - 1);
            });
  }

  private void paintLegend(GC gc, int x) {
    int line = gc.getFontMetrics().getHeight();
    if (x + line + GAP + gc.stringExtent("excluded").x > getClientArea().width) {
      return;
    }
    int y = top;
    for (Tone tone : FilterBar.STATUSES) {
      var pixels = new ImageData(line, line, 8, palette());
      byte[][] glyph = glyph(tone, line);
      for (int row = 0; row < line; row++) {
        pixels.setPixels(0, row, line, glyph[row], 0);
      }
      draw(gc, pixels, x, y);
      gc.drawString(FilterBar.word(tone), x + line + GAP, y, true);
      y += line + GAP;
    }
  }

  private void draw(GC gc, ImageData pixels, int x, int y) {
    var image = new Image(getDisplay(), pixels);
    gc.drawImage(image, x, y);
    image.dispose();
  }

  /** The background, an empty cell, then the three statuses. */
  private PaletteData palette() {
    Color back = getParent().getBackground();
    return new PaletteData(
        Stream.of(
                back,
                Palette.NOTE.over(back, 0.1),
                Palette.FIXED.color(),
                Palette.OPEN.color(),
                Palette.EXCLUDED.color())
            .map(Color::getRGB)
            .toArray(RGB[]::new));
  }

  private static byte[][] glyph(Tone tone, int cell) {
    int side = cell - 1;
    int inset = cell / 10;
    int stroke = Math.max(1, cell / 8);
    byte[][] pixels = new byte[cell][cell];
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        int depth = Math.min(Math.min(x, y), side - 1 - Math.max(x, y));
        pixels[y][x] =
            (byte)
                switch (tone) {
                  case FIXED -> depth >= inset ? 2 : 1;
                  case OPEN -> depth >= inset && depth < inset + stroke ? 3 : 1;
                  case EXCLUDED -> depth >= side * 2 / 5 ? 4 : 1;
                  default -> 1;
                };
      }
    }
    return pixels;
  }

  /** Where cells are lower than a line of text, every few variables are named. */
  private void paintNames(GC gc, int first, int count, boolean columns) {
    int line = gc.getFontMetrics().getHeight();
    int every = (line + cell - 3) / cell;
    var turn = new Transform(getDisplay(), 0, -1, 1, 0, 0, 0);
    for (int index = 0; index < count; index++) {
      if ((first + index) % every != 0) {
        continue;
      }
      String name = names.get(first + index);
      int width = gc.stringExtent(name).x;
      int middle = index * cell + cell / 2;
      if (!columns) {
        gc.drawString(name, left - GAP - width, top + middle - line / 2, true);
      } else if (upright) {
        gc.drawString(name, left + middle - width / 2, top - GAP - line, true);
      } else {
        gc.setTransform(turn);
        gc.drawString(name, GAP - top, left + middle - line / 2, true);
        gc.setTransform(null);
      }
    }
    turn.dispose();
  }
}
