/** What a built-in rule reads at each cell, or pair of cells, of a place. */
@NullMarked
package dev.acq.patterns.terms;

import org.jspecify.annotations.NullMarked;
