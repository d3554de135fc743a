/** What rows and columns stand for: examples, grids, labels and cases. */
@NullMarked
package dev.acq.tables.layouts;

import org.jspecify.annotations.NullMarked;
