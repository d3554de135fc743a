/** The rules that a table obeys but for a few exceptions, as plain data that can judge a row. */
@NullMarked
package dev.acq.predictor.rules;

import org.jspecify.annotations.NullMarked;
