/** The acq command: its entry point, and what its subcommands share. */
@NullMarked
package dev.acq.cli;

import org.jspecify.annotations.NullMarked;
