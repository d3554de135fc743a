/** The commands {@code conjectures}, {@code predict} and {@code evaluate}. */
@NullMarked
package dev.acq.cli.predict;

import org.jspecify.annotations.NullMarked;
