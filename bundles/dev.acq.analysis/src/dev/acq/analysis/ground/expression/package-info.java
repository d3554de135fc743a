/** Evaluates declarations and turns expressions into typed terms. */
@NullMarked
package dev.acq.analysis.ground.expression;

import org.jspecify.annotations.NullMarked;
