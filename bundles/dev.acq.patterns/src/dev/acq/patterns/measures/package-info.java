/** What a built-in rule makes of the terms of a place: a total, a run, an overlap. */
@NullMarked
package dev.acq.patterns.measures;

import org.jspecify.annotations.NullMarked;
