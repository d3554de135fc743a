/** Ways from a name to its declaration and its uses. */
@NullMarked
package dev.acq.ui.navigation;

import org.jspecify.annotations.NullMarked;
