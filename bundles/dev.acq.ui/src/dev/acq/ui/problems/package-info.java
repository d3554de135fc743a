/** The problems of the text in an editor, saved or not. */
@NullMarked
package dev.acq.ui.problems;

import org.jspecify.annotations.NullMarked;
