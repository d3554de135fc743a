/** Hovers, and the text with links that the views share with them. */
@NullMarked
package dev.acq.ui.hover;

import org.jspecify.annotations.NullMarked;
