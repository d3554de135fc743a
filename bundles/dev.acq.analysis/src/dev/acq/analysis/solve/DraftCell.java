package dev.acq.analysis.solve;

import dev.acq.core.ArrayShape;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.Location;
import dev.acq.grounder.instances.Draft;
import dev.acq.tables.plans.Cell;

/**
 * A cell that a draft has filled.
 *
 * @param name who and when, such as {@code Ana, 2025-07-03}
 * @param text its value
 */
public record DraftCell(int variable, Location location, String name, String text) {
  static DraftCell of(Draft draft, int variable) {
    Vocabulary vocabulary = draft.instance().vocabulary();
    ArrayShape shape = vocabulary.variable(variable).shape();
    Cell cell = draft.cells().get(variable);
    String name = vocabulary.variable(variable).name();
    if (cell != null && !shape.isScalar() && shape.axes().get(0).sort() == Sort.SYMBOL) {
      String indices = name.substring(shape.name().length() + 1, name.length() - 1);
      name =
          shape.axes().size() == 1 ? shape.name() + " of " + indices : indices.replace(",", ", ");
    } else if (cell != null && shape.axes().size() == 1 && !cell.column().isEmpty()) {
      name = cell.column();
    }
    return new DraftCell(
        variable,
        cell == null ? draft.location() : cell.location(),
        name,
        vocabulary.text(variable, draft.plan().values()[variable]));
  }
}
