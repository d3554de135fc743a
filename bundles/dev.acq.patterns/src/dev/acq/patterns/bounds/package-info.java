/** What the examples show of a statistic, and the bounds that could matter for it. */
@NullMarked
package dev.acq.patterns.bounds;

import org.jspecify.annotations.NullMarked;
