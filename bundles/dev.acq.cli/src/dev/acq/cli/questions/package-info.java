/** The commands that ask questions: suggest and ask. */
@NullMarked
package dev.acq.cli.questions;

import org.jspecify.annotations.NullMarked;
