package dev.acq.ui.plan;

import dev.acq.core.Numerals;
import dev.acq.ide.plan.PlanGrid;
import dev.acq.ide.plan.PlanSheet;
import dev.acq.ui.Controls;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ScrollBar;

/** Shows one grid of a plan, with a caret that keys and the mouse move. */
public final class PlanCanvas extends Canvas {
  private static final int MOST_MESSAGES = 4;

  private Optional<PlanSheet> sheet = Optional.empty();
  private Optional<PlanPainter> painter = Optional.empty();
  private PlanGrid grid = new PlanGrid("", List.of(), List.of(), List.of(), List.of(), true);
  private final Point caret = new Point(0, 0);
  private final Runnable moved;

  PlanCanvas(Composite parent, Runnable moved) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.H_SCROLL | SWT.V_SCROLL);
    this.moved = moved;
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.Resize, event -> fit());
    Controls.showScrollBars(this, this::fit);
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
    fit();
  }

  /** The caret stays where it is, as far as the grid reaches. */
  void show(PlanSheet shown, PlanGrid part) {
    sheet = Optional.of(shown);
    grid = part;
    caret.x = Math.min(caret.x, part.columns().size() - 1);
    caret.y = Math.min(caret.y, part.rows().size() - 1);
    fit();
  }

  /** That of the whole grid. */
  int neededHeight() {
    return painter.map(PlanPainter::height).orElse(0);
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

  private void fit() {
    Rectangle area = getClientArea();
    painter = sheet.map(shown -> new PlanPainter(this, shown, grid, area.width));
    Point room = painter.map(own -> own.placeAt(area.width, area.height)).orElse(new Point(1, 1));
    fit(getHorizontalBar(), painter.map(PlanPainter::columns).orElse(0), room.x);
    fit(getVerticalBar(), painter.map(PlanPainter::rows).orElse(0), room.y);
    redraw();
  }

  private static void fit(ScrollBar bar, int count, int room) {
    int fitting = Math.max(1, room);
    bar.setValues(bar.getSelection(), 0, Math.max(1, count), fitting, 1, fitting);
    bar.setVisible(fitting < count);
  }

  private Point first() {
    return new Point(getHorizontalBar().getSelection(), getVerticalBar().getSelection());
  }

  private Optional<Point> cellAt(int x, int y) {
    return painter
        .map(own -> own.placeAt(x, y))
        .filter(place -> place.x >= 0 && place.y >= 0)
        .map(place -> new Point(place.x + first().x, place.y + first().y))
        .filter(place -> place.x < grid.columns().size() && place.y < grid.rows().size());
  }

  private void paint(GC gc) {
    gc.setBackground(getParent().getBackground());
    gc.fillRectangle(getClientArea());
    painter.ifPresent(own -> own.paint(gc, getClientArea(), first(), caret));
  }
}
