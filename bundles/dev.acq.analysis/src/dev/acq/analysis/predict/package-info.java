/** A model's conjectures and predictions, as plain data and in words, for every front end. */
@NullMarked
package dev.acq.analysis.predict;

import org.jspecify.annotations.NullMarked;
