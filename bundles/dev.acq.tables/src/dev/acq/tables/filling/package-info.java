/** Writes a draft back with its cells filled in, and all else as it was. */
@NullMarked
package dev.acq.tables.filling;

import org.jspecify.annotations.NullMarked;
