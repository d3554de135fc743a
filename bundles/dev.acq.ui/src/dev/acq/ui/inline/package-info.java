/** The learned model, drawn between and beside the lines of the editor. */
@NullMarked
package dev.acq.ui.inline;

import org.jspecify.annotations.NullMarked;
