/**
 * Candidates that keep their quantifiers: those of models with inputs, holes or built-in patterns.
 */
@NullMarked
package dev.acq.grounder.general;

import org.jspecify.annotations.NullMarked;
