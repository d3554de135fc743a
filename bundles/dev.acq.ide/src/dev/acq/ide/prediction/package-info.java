/** Predicted values and their reasons, worked out ahead of being shown. */
@NullMarked
package dev.acq.ide.prediction;

import org.jspecify.annotations.NullMarked;
