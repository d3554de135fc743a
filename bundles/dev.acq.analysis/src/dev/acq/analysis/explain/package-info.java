/** Explanations as sentences with links, the same in every front end. */
@NullMarked
package dev.acq.analysis.explain;

import org.jspecify.annotations.NullMarked;
