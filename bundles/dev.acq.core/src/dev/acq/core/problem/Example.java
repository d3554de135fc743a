package dev.acq.core.problem;

import dev.acq.core.Assignment;

/**
 * A labelled, perhaps partial, assignment.
 *
 * @param name its own, or {@code line 7}, or {@code log.csv:15}. Not unique: refer to an example by
 *     its position in {@link Problem#examples}
 */
public record Example(String name, Label label, Assignment values) {}
