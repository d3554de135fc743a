/** Finds the rules of a table, and tells them from chance and from mere tendencies. */
@NullMarked
package dev.acq.predictor.discovery;

import org.jspecify.annotations.NullMarked;
