/** The init command. */
@NullMarked
package dev.acq.cli.init;

import org.jspecify.annotations.NullMarked;
