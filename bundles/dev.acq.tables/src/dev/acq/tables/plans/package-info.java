/** Reads examples that bring their own sizes and inputs: JSON objects, grids and lists. */
@NullMarked
package dev.acq.tables.plans;

import org.jspecify.annotations.NullMarked;
