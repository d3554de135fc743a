/** Cross-validates prediction. */
@NullMarked
package dev.acq.predictor.evaluation;

import org.jspecify.annotations.NullMarked;
