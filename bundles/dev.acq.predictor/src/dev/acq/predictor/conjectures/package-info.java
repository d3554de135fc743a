/** Conjectures as plain data, and the filter that drops the implied ones. */
@NullMarked
package dev.acq.predictor.conjectures;

import org.jspecify.annotations.NullMarked;
