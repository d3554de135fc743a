package dev.acq.tables.filling;

import dev.acq.core.Assignment;
import dev.acq.core.Vocabulary;
import dev.acq.tables.plans.Cell;
import dev.acq.tables.plans.TableCell;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One plan of a draft, and what it is to hold.
 *
 * @param cells for each variable, where the draft has it; null where it has no place yet
 * @param emptied the variables whose cells are to hold nothing. Any other without a value keeps its
 *     text
 * @param isRow whether it is one row of a table with a column for each variable
 */
public record FilledPlan(
    Vocabulary vocabulary,
    List<@Nullable Cell> cells,
    Assignment before,
    Assignment after,
    Set<Integer> emptied,
    boolean isRow) {
  /** The variables to write. */
  IntStream changed() {
    return IntStream.range(0, after.size())
        .filter(
            each ->
                after.has(each)
                    ? before.get(each) != after.get(each)
                    : emptied.contains(each) && cell(each).isPresent());
  }

  Optional<TableCell> cell(int variable) {
    return cells.get(variable) instanceof TableCell cell ? Optional.of(cell) : Optional.empty();
  }

  Stream<TableCell> cells(IntStream variables) {
    return variables.boxed().flatMap(each -> cell(each).stream());
  }

  Optional<TableCell> anyCell() {
    return cells(IntStream.concat(after.assigned(), changed())).findFirst();
  }
}
