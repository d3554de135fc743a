/** Turns the repair of a collapse into edits of its model. */
@NullMarked
package dev.acq.analysis.repair;

import org.jspecify.annotations.NullMarked;
