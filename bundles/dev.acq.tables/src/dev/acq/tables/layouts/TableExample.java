package dev.acq.tables.layouts;

import dev.acq.core.problem.Example;
import dev.acq.core.source.Location;

/**
 * An example from a table.
 *
 * @param location its first row
 * @param rowName the {@code file.csv:N} of that row, which is also its name unless a column gives
 *     one
 */
public record TableExample(Example example, Location location, String rowName) {}
