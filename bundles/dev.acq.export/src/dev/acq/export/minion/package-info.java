/** Writes Minion's input format. */
@NullMarked
package dev.acq.export.minion;

import org.jspecify.annotations.NullMarked;
