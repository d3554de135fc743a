/** Finds the best solution of ground conditions within a time, with OR-Tools CP-SAT. */
@NullMarked
package dev.acq.solver.optimize;

import org.jspecify.annotations.NullMarked;
