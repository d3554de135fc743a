/** Writes what was learned for other solvers, as a model, as clauses or as a report. */
@NullMarked
package dev.acq.export;

import org.jspecify.annotations.NullMarked;
