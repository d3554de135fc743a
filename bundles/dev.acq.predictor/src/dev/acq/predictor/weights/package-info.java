/**
 * Weighs the conjectures about one variable, and turns their votes into calibrated probabilities.
 */
@NullMarked
package dev.acq.predictor.weights;

import org.jspecify.annotations.NullMarked;
