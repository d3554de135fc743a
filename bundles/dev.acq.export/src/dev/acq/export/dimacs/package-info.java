/** Writes the version space as DIMACS clauses. */
@NullMarked
package dev.acq.export.dimacs;

import org.jspecify.annotations.NullMarked;
