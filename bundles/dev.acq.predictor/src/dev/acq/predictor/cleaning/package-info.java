/** Applies a table's rules to a row: works out its blank cells, and blames its wrong ones. */
@NullMarked
package dev.acq.predictor.cleaning;

import org.jspecify.annotations.NullMarked;
