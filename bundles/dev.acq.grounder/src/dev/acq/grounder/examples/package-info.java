/**
 * Grounds what may change while the library stays: examples, tables, expectations and prediction.
 */
@NullMarked
package dev.acq.grounder.examples;

import org.jspecify.annotations.NullMarked;
