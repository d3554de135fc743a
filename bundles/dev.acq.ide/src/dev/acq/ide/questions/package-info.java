/** The Questions view: the next question, and the edits that answer it. */
@NullMarked
package dev.acq.ide.questions;

import org.jspecify.annotations.NullMarked;
