package dev.acq.tables.values;

import dev.acq.core.Vocabulary;
import dev.acq.tables.options.TableSource;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * What {@code variables from} needs to know of the model.
 *
 * @param vocabulary the variables so far: all written ones, and those of earlier tables. New
 *     symbols are added to its {@link Vocabulary#symbols}
 * @param otherColumns the names after every {@code labelled by} and {@code example =} in the model
 * @param mentioned the names and texts that the model uses without declaring them, and the symbols
 *     of its domains. A header or cell that differs from one only by letter case takes that
 *     spelling
 * @param uses by the name of a column
 * @param examples the tables that are learned from; their numbers join the domains
 * @param cases the tables that are judged or filled in; their numbers join too
 */
public record Declarations(
    Vocabulary vocabulary,
    Set<String> otherColumns,
    Set<String> mentioned,
    Function<String, ColumnUse> uses,
    List<TableSource> examples,
    List<TableSource> cases) {

  /** For a model that reads no other table. */
  public Declarations(Vocabulary vocabulary, Set<String> otherColumns, Set<String> mentioned) {
    this(vocabulary, otherColumns, mentioned, name -> ColumnUse.NONE, List.of(), List.of());
  }
}
