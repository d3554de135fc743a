/** Translates terms into clauses. */
@NullMarked
package dev.acq.solver.encoding;

import org.jspecify.annotations.NullMarked;
