/** The Questions view. */
@NullMarked
package dev.acq.ui.questions;

import org.jspecify.annotations.NullMarked;
