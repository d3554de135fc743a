/** The classify command. */
@NullMarked
package dev.acq.cli.classify;

import org.jspecify.annotations.NullMarked;
