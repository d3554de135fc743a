/** Quick fixes, from the caret, the hover and the Problems view. */
@NullMarked
package dev.acq.ui.fixes;

import org.jspecify.annotations.NullMarked;
