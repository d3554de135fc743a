/** Gives the verdict on each row of a table. */
@NullMarked
package dev.acq.cli.classify;

import org.jspecify.annotations.NullMarked;
