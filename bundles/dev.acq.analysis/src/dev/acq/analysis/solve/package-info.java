/** Fills in, mends and optimises drafts, or says why that cannot be done. */
@NullMarked
package dev.acq.analysis.solve;

import org.jspecify.annotations.NullMarked;
