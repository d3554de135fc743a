/** The built-in library: the product of places, terms and measures. */
@NullMarked
package dev.acq.patterns.library;

import org.jspecify.annotations.NullMarked;
