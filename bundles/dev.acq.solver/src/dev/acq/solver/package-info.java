/** Finite-domain search over constraints, limited by steps. */
@NullMarked
package dev.acq.solver;

import org.jspecify.annotations.NullMarked;
