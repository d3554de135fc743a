/** Finds the conjectures about one variable, from general to specific, on bit sets. */
@NullMarked
package dev.acq.predictor.mining;

import org.jspecify.annotations.NullMarked;
