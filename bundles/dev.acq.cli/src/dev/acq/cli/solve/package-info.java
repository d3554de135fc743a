/** The solve command. */
@NullMarked
package dev.acq.cli.solve;

import org.jspecify.annotations.NullMarked;
