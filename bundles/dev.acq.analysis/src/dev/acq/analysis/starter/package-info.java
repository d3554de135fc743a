/** Writes a first model for a table. */
@NullMarked
package dev.acq.analysis.starter;

import org.jspecify.annotations.NullMarked;
