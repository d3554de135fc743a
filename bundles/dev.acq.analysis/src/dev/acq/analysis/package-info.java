/** The facade that every front end uses: from a file to all that can be said of it. */
@NullMarked
package dev.acq.analysis;

import org.jspecify.annotations.NullMarked;
