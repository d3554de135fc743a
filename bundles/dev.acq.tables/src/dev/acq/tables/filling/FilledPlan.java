package dev.acq.tables.filling;

import dev.acq.core.Assignment;
import dev.acq.core.Vocabulary;
import dev.acq.tables.plans.Cell;
import dev.acq.tables.plans.TableCell;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One plan of a draft, and what it is to hold.
 *
 * @param cells for each variable, where the draft has it; null where it has no place yet
 * @param isRow whether it is one row of a table with a column for each variable
 */
public record FilledPlan(
    Vocabulary vocabulary,
    List<@Nullable Cell> cells,
    Assignment before,
    Assignment after,
    boolean isRow) {
  /** The variables to write. */
  IntStream changed() {
    return after.assigned().filter(each -> before.get(each) != after.get(each));
  }

  Optional<TableCell> cell(int variable) {
    return cells.get(variable) instanceof TableCell cell ? Optional.of(cell) : Optional.empty();
  }

  Stream<TableCell> cells(IntStream variables) {
    return variables.boxed().flatMap(each -> cell(each).stream());
  }

  Optional<TableCell> anyCell() {
    return cells(after.assigned()).findFirst();
  }
}
