/** Where a built-in rule looks: lines, blocks, windows, pairs, and rows that belong together. */
@NullMarked
package dev.acq.patterns.places;

import org.jspecify.annotations.NullMarked;
