/** The constraint program that is learned from a table, and what it predicts. */
@NullMarked
package dev.acq.predictor;

import org.jspecify.annotations.NullMarked;
