/** Ground expressions: their tree, bounds, evaluation and spelling. */
@NullMarked
package dev.acq.core.term;

import org.jspecify.annotations.NullMarked;
