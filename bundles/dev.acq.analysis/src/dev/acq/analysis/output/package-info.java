/** Writes files for every front end, so that nothing is lost. */
@NullMarked
package dev.acq.analysis.output;

import org.jspecify.annotations.NullMarked;
