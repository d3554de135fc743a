/** Writes a model with inputs as a MiniZinc model for any instance, and an instance as its data. */
@NullMarked
package dev.acq.export.minizinc.general;

import org.jspecify.annotations.NullMarked;
