package dev.acq.tables.values;

import dev.acq.core.Vocabulary;
import java.util.Set;

/**
 * What {@code variables from} needs to know of the model.
 *
 * @param vocabulary the variables so far: all written ones, and those of earlier tables. New
 *     symbols are added to its {@link Vocabulary#symbols}
 * @param otherColumns the names after every {@code labelled by} and {@code example =} in the model
 * @param mentioned the names and texts that the model uses without declaring them, and the symbols
 *     of its domains. A header or cell that differs from one only by letter case takes that
 *     spelling
 */
public record Declarations(
    Vocabulary vocabulary, Set<String> otherColumns, Set<String> mentioned) {}
