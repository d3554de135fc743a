/** The explain command. */
@NullMarked
package dev.acq.cli.explain;

import org.jspecify.annotations.NullMarked;
