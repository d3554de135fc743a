/** Writes MiniZinc models. */
@NullMarked
package dev.acq.export.minizinc;

import org.jspecify.annotations.NullMarked;
