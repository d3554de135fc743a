/** Evaluates declarations and turns expressions into typed terms. */
@NullMarked
package dev.acq.grounder.expression;

import org.jspecify.annotations.NullMarked;
