/** The export command. */
@NullMarked
package dev.acq.cli.export;

import org.jspecify.annotations.NullMarked;
