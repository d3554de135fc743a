/** The questions command. */
@NullMarked
package dev.acq.cli.questions;

import org.jspecify.annotations.NullMarked;
