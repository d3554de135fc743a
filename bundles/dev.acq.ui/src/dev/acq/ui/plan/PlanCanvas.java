package dev.acq.ui.plan;

import dev.acq.core.Numerals;
import dev.acq.ide.plan.PlanGrid;
import dev.acq.ide.plan.PlanSheet;
import dev.acq.ui.Palette;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ScrollBar;

/**
 * Draws one grid of a plan with its totals, keeping the headings in sight. Shape repeats colour: a
 * cell of a broken rule has a bar and a corner, and a changed one is bold and framed.
 */
public final class PlanCanvas extends Canvas {
  private static final int PADDING = 3;
  private static final int MOST_MESSAGES = 4;

  /** Neighbours in a domain get hues far apart, and none is the red of a broken rule. */
  private static final int[] HUES = {205, 48, 270, 130, 175, 75, 235, 300, 100, 190, 60, 155};

  private Optional<PlanSheet> sheet = Optional.empty();
  private PlanGrid grid = new PlanGrid("", List.of(), List.of(), List.of(), true);
  private List<String> headings = List.of();
  private List<PlanGrid.Totals> totals = List.of();
  private final Point caret = new Point(0, 0);
  private final Point cell = new Point(1, 1);
  private final Point corner = new Point(0, 0);
  private final Runnable moved;

  PlanCanvas(Composite parent, Runnable moved) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.H_SCROLL | SWT.V_SCROLL);
    this.moved = moved;
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.Resize, event -> fitBars());
    for (int type : new int[] {SWT.FocusIn, SWT.FocusOut}) {
      addListener(type, event -> redraw());
    }
    getHorizontalBar().addListener(SWT.Selection, event -> redraw());
    getVerticalBar().addListener(SWT.Selection, event -> redraw());
    addListener(
        SWT.Traverse,
        event ->
            event.doit =
                event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
    addListener(SWT.KeyDown, this::navigate);
    addListener(
        SWT.MouseDown,
        event -> {
          forceFocus();
          cellAt(event.x, event.y).ifPresent(place -> moveTo(place.x, place.y));
        });
    addListener(
        SWT.MouseMove,
        event -> {
          String tip =
              cellAt(event.x, event.y)
                  .map(place -> describe(variable(place)).replace("&", "&&"))
                  .orElse(null);
          if (!Objects.equals(tip, getToolTipText())) {
            setToolTipText(tip);
          }
        });
    getAccessible()
        .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = spoken()));
  }

  /** Puts the caret back at the start, for another plan. */
  void rewind() {
    caret.x = 0;
    caret.y = 0;
    getHorizontalBar().setSelection(0);
    getVerticalBar().setSelection(0);
  }

  void clear() {
    sheet = Optional.empty();
    redraw();
  }

  /** The caret stays where it is, as far as the grid reaches. */
  void show(PlanSheet shown, PlanGrid part) {
    sheet = Optional.of(shown);
    grid = part;
    headings = part.headings();
    totals = shown.totals(part);
    caret.x = Math.min(caret.x, part.columns().size() - 1);
    caret.y = Math.min(caret.y, part.rows().size() - 1);
    GC gc = new GC(this);
    gc.setFont(bold());
    Stream<String> texts =
        Stream.of(
                headings.stream(),
                part.variables().stream().flatMap(List::stream).map(shown::text),
                totals.stream()
                    .flatMap(
                        each ->
                            Stream.of(
                                    List.of(part.isList() ? "" : each.label()),
                                    each.byRow(),
                                    each.byColumn())
                                .flatMap(List::stream)))
            .flatMap(each -> each);
    int line = gc.getFontMetrics().getHeight();
    cell.y = line + 2;
    cell.x = Math.max(cell.y, widest(gc, texts) + 2 * PADDING);
    corner.x =
        widest(gc, Stream.concat(part.rows().stream(), totals.stream().map(PlanGrid.Totals::label)))
            + 3 * PADDING;
    corner.y = (headings.stream().anyMatch(each -> each.contains("\n")) ? 2 : 1) * line + PADDING;
    gc.dispose();
    fitBars();
    redraw();
  }

  /** The variable at the caret. */
  OptionalInt selected() {
    return sheet.isEmpty() ? OptionalInt.empty() : OptionalInt.of(variable(caret));
  }

  /** Moves the caret to a variable, if this grid has it. */
  void select(int variable) {
    for (int row = 0; row < grid.rows().size(); row++) {
      int column = grid.variables().get(row).indexOf(variable);
      if (column >= 0) {
        moveTo(column, row);
      }
    }
  }

  /** The cell at the caret and what it breaks, for a screen reader. */
  public String spoken() {
    return sheet.isEmpty() ? "" : describe(variable(caret));
  }

  private String describe(int variable) {
    PlanSheet shown = sheet.orElseThrow();
    List<PlanSheet.Problem> problems = shown.problems(variable);
    StringJoiner text = new StringJoiner("\n");
    text.add(
        shown.name(variable)
            + ": "
            + (shown.text(variable).isEmpty() ? "empty" : shown.text(variable)));
    problems.stream().limit(MOST_MESSAGES).forEach(problem -> text.add(problem.message()));
    return problems.size() > MOST_MESSAGES
        ? text + "\n" + Numerals.andMore(problems.size() - MOST_MESSAGES)
        : text.toString();
  }

  private int variable(Point place) {
    return grid.variables().get(place.y).get(place.x);
  }

  private void navigate(Event key) {
    switch (key.keyCode) {
      case SWT.ARROW_LEFT -> moveTo(caret.x - 1, caret.y);
      case SWT.ARROW_RIGHT -> moveTo(caret.x + 1, caret.y);
      case SWT.ARROW_UP -> moveTo(caret.x, caret.y - 1);
      case SWT.ARROW_DOWN, SWT.CR, SWT.KEYPAD_CR -> moveTo(caret.x, caret.y + 1);
      case SWT.PAGE_UP -> moveTo(caret.x, caret.y - getVerticalBar().getThumb());
      case SWT.PAGE_DOWN -> moveTo(caret.x, caret.y + getVerticalBar().getThumb());
      case SWT.HOME -> moveTo(0, caret.y);
      case SWT.END -> moveTo(grid.columns().size(), caret.y);
      default -> {
        return;
      }
    }
    key.doit = false;
  }

  private void moveTo(int column, int row) {
    if (sheet.isPresent()) {
      caret.x = Math.max(0, Math.min(column, grid.columns().size() - 1));
      caret.y = Math.max(0, Math.min(row, grid.rows().size() - 1));
      reveal(getHorizontalBar(), caret.x, column);
      reveal(getVerticalBar(), caret.y, row);
      redraw();
      moved.run();
    }
  }

  /** A step past the last cell scrolls on to the totals. */
  private static void reveal(ScrollBar bar, int position, int wanted) {
    int first =
        wanted > position ? position : Math.max(bar.getSelection(), position - bar.getThumb() + 1);
    bar.setSelection(Math.min(position, first));
  }

  private int totalColumns() {
    return grid.isList() ? 0 : totals.size();
  }

  private void fitBars() {
    Rectangle area = getClientArea();
    fit(
        getHorizontalBar(),
        grid.columns().size() + totalColumns(),
        (area.width - corner.x) / cell.x);
    fit(getVerticalBar(), grid.rows().size() + totals.size(), (area.height - corner.y) / cell.y);
  }

  private static void fit(ScrollBar bar, int count, int room) {
    int fitting = Math.max(1, room);
    bar.setValues(bar.getSelection(), 0, Math.max(1, count), fitting, 1, fitting);
    bar.setVisible(fitting < count);
  }

  private Optional<Point> cellAt(int x, int y) {
    var place =
        new Point(
            (x - corner.x) / cell.x + getHorizontalBar().getSelection(),
            (y - corner.y) / cell.y + getVerticalBar().getSelection());
    return Optional.of(place)
        .filter(
            found ->
                sheet.isPresent()
                    && x >= corner.x
                    && y >= corner.y
                    && found.x < grid.columns().size()
                    && found.y < grid.rows().size());
  }

  private Rectangle box(int column, int row) {
    return new Rectangle(
        corner.x + (column - getHorizontalBar().getSelection()) * cell.x,
        corner.y + (row - getVerticalBar().getSelection()) * cell.y,
        cell.x,
        cell.y);
  }

  private void paint(GC gc) {
    Rectangle area = getClientArea();
    gc.setBackground(getParent().getBackground());
    gc.fillRectangle(area);
    if (sheet.isEmpty()) {
      return;
    }
    int columns = grid.columns().size();
    int rows = grid.rows().size();
    int left = getHorizontalBar().getSelection();
    int top = getVerticalBar().getSelection();
    int right = Math.min(columns + totalColumns(), left + area.width / cell.x + 1);
    int bottom = Math.min(rows + totals.size(), top + area.height / cell.y + 1);
    for (int column = left; column < right; column++) {
      heading(gc, column == caret.x);
      List<String> lines =
          (column < columns ? headings.get(column) : totals.get(column - columns).label())
              .lines()
              .toList();
      int line = cell.y - 2;
      for (int at = 0; at < lines.size(); at++) {
        centre(
            gc,
            lines.get(at),
            new Rectangle(
                box(column, top).x, corner.y - (lines.size() - at) * line - 1, cell.x, line));
      }
    }
    for (int row = top; row < bottom; row++) {
      heading(gc, row == caret.y);
      String name = row < rows ? grid.rows().get(row) : totals.get(row - rows).label();
      gc.drawString(name, corner.x - PADDING - gc.stringExtent(name).x, box(left, row).y + 1, true);
      for (int column = left; column < right; column++) {
        if (row < rows && column < columns) {
          paint(gc, sheet.get(), variable(new Point(column, row)), box(column, row));
        } else if (row < rows || column < columns) {
          heading(gc, false);
          centre(
              gc,
              row < rows
                  ? totals.get(column - columns).byRow().get(row)
                  : totals.get(row - rows).byColumn().get(column),
              box(column, row));
        }
      }
    }
    if (caret.x >= left && caret.y >= top) {
      gc.setForeground(getParent().getForeground());
      gc.setLineWidth(isFocusControl() ? 2 : 1);
      Rectangle box = box(caret.x, caret.y);
      gc.drawRectangle(box.x, box.y, box.width - 1, box.height - 1);
    }
  }

  private void heading(GC gc, boolean atCaret) {
    gc.setFont(atCaret ? bold() : getFont());
    gc.setForeground(atCaret ? getParent().getForeground() : Palette.NOTE.color());
  }

  private void paint(GC gc, PlanSheet shown, int variable, Rectangle box) {
    Color back = getParent().getBackground();
    boolean isBroken = !shown.problems(variable).isEmpty();
    OptionalInt colour = shown.colour(variable);
    boolean isDark = back.getRGB().getHSB()[2] < 0.5;
    gc.setBackground(
        isBroken
            ? Palette.FAILED.over(back, 0.4)
            : colour.isEmpty()
                ? Palette.NOTE.over(back, 0.1)
                : new Color(
                    new RGB(
                        HUES[colour.getAsInt() % HUES.length],
                        isDark ? 0.42f : 0.2f,
                        isDark ? 0.36f : 0.97f)));
    gc.fillRectangle(box.x, box.y, box.width - 1, box.height - 1);
    if (isBroken) {
      int end = box.x + box.width - 1;
      gc.setBackground(Palette.FAILED.color());
      gc.fillRectangle(box.x, box.y + box.height - 3, box.width - 1, 2);
      gc.fillPolygon(new int[] {end - 6, box.y, end, box.y, end, box.y + 6});
    }
    if (shown.isChanged(variable)) {
      gc.setForeground(Palette.OPEN.color());
      gc.drawRectangle(box.x, box.y, box.width - 2, box.height - 2);
    }
    gc.setFont(shown.isChanged(variable) ? bold() : getFont());
    gc.setForeground(getDisplay().getSystemColor(isDark ? SWT.COLOR_WHITE : SWT.COLOR_BLACK));
    centre(gc, shown.text(variable), box);
  }

  private static Font bold() {
    return JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT);
  }

  private static int widest(GC gc, Stream<String> texts) {
    return texts
        .distinct()
        .flatMap(String::lines)
        .mapToInt(text -> gc.stringExtent(text).x)
        .max()
        .orElse(0);
  }

  private static void centre(GC gc, String text, Rectangle box) {
    Point size = gc.stringExtent(text);
    gc.drawString(text, box.x + (box.width - size.x) / 2, box.y + (box.height - size.y) / 2, true);
  }
}
