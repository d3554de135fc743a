/** The compare command. */
@NullMarked
package dev.acq.cli.compare;

import org.jspecify.annotations.NullMarked;
