package dev.acq.ide.questions;

import dev.acq.analysis.questions.Grid;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Fits a question's grid into little room, by leaving out what is far from its changed cells. */
public final class Excerpt {
  /** Stands for rows or columns that are left out. */
  public static final String GAP = "…";

  private Excerpt() {}

  /**
   * It passes these sizes only to keep every changed cell; in a partial question, every value. A
   * grid without such a cell stays whole.
   */
  public static Grid of(Grid grid, int mostRows, int mostColumns) {
    List<List<Grid.Cell>> cells = grid.cells();
    boolean isPartial =
        cells.stream().flatMap(List::stream).anyMatch(cell -> cell.text().isEmpty());
    Predicate<Grid.Cell> matters = cell -> cell.changed() || (isPartial && !cell.text().isEmpty());
    List<Integer> rows =
        kept(cells.size(), mostRows, row -> cells.get(row).stream().anyMatch(matters));
    List<Integer> columns =
        kept(
            cells.get(0).size(),
            mostColumns,
            column -> cells.stream().anyMatch(row -> matters.test(row.get(column))));
    return new Grid(
        grid.title(),
        grid.columns().isEmpty()
            ? List.of()
            : columns.stream().map(at -> at < 0 ? GAP : grid.columns().get(at)).toList(),
        rows.stream().map(at -> at < 0 ? GAP : grid.rows().get(at)).toList(),
        rows.stream()
            .map(
                row ->
                    columns.stream()
                        .map(
                            column ->
                                row < 0 || column < 0
                                    ? new Grid.Cell(GAP, false)
                                    : cells.get(row).get(column))
                        .toList())
            .toList());
  }

  /** Positions in order, with -1 for each gap. The nearest to one that matters join first. */
  private static List<Integer> kept(int size, int most, IntPredicate matters) {
    BitSet wanted = new BitSet();
    IntStream.range(0, size).filter(matters).forEach(wanted::set);
    if (size <= most || wanted.isEmpty()) {
      return IntStream.range(0, size).boxed().toList();
    }
    BitSet shown = (BitSet) wanted.clone();
    List<Integer> kept = withGaps(shown, size);
    for (int next :
        IntStream.range(0, size)
            .boxed()
            .sorted(Comparator.comparingInt(at -> distance(at, wanted)))
            .toList()) {
      shown.set(next);
      List<Integer> more = withGaps(shown, size);
      if (more.size() > Math.max(most, kept.size())) {
        break;
      }
      kept = more;
    }
    return kept;
  }

  private static int distance(int position, BitSet wanted) {
    int before = wanted.previousSetBit(position);
    int after = wanted.nextSetBit(position);
    return Math.min(
        before < 0 ? Integer.MAX_VALUE : position - before,
        after < 0 ? Integer.MAX_VALUE : after - position);
  }

  /** A gap of one would save nothing. */
  private static List<Integer> withGaps(BitSet shown, int size) {
    List<Integer> positions = new ArrayList<>();
    for (int at = 0; at < size; ) {
      int next = shown.nextSetBit(at) < 0 ? size : shown.nextSetBit(at);
      positions.add(next - at > 1 ? -1 : at);
      at = Math.max(next, at + 1);
    }
    return positions;
  }
}
