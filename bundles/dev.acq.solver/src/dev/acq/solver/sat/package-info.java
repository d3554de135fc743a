/** Propositional satisfiability on Sat4j, limited by steps. */
@NullMarked
package dev.acq.solver.sat;

import org.jspecify.annotations.NullMarked;
