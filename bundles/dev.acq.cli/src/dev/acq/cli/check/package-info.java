/** The check command. */
@NullMarked
package dev.acq.cli.check;

import org.jspecify.annotations.NullMarked;
