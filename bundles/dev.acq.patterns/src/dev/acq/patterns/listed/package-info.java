/** The likely ones among candidates that a library lists one by one, chosen on bit sets. */
@NullMarked
package dev.acq.patterns.listed;

import org.jspecify.annotations.NullMarked;
