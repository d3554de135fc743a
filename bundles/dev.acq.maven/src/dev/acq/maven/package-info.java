/** The Maven goals that check and export models. */
@NullMarked
package dev.acq.maven;

import org.jspecify.annotations.NullMarked;
