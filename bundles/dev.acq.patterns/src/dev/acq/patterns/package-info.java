/** Quantities that can be read off a plan at many places, which is what rules bound. */
@NullMarked
package dev.acq.patterns;

import org.jspecify.annotations.NullMarked;
