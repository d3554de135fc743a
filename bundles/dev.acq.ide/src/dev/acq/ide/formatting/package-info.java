/** The formatter's changes as edits. */
@NullMarked
package dev.acq.ide.formatting;

import org.jspecify.annotations.NullMarked;
