/** The predict command. */
@NullMarked
package dev.acq.cli.predict;

import org.jspecify.annotations.NullMarked;
