/** The command {@code acq repair}. */
@NullMarked
package dev.acq.cli.repair;

import org.jspecify.annotations.NullMarked;
