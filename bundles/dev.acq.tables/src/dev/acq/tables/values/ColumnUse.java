package dev.acq.tables.values;

import java.util.List;
import java.util.Set;

/**
 * What the text of a model does with a column, as far as that decides its type and its domain.
 *
 * @param symbols the names, in lower case, that it is compared with or set to. If one is a cell's
 *     text, the column holds symbols
 * @param literals the numbers and texts that written examples and cases give it
 * @param isComputed whether it is ordered or calculated with, so that {@code 007} is no code
 * @param nesting how many generators over {@code values(...)} run inside one another where one runs
 *     over its values
 */
public record ColumnUse(
    Set<String> symbols, List<String> literals, boolean isComputed, int nesting) {
  public static final ColumnUse NONE = new ColumnUse(Set.of(), List.of(), false, 0);
}
