/** The Learned Model view. */
@NullMarked
package dev.acq.ui.learned;

import org.jspecify.annotations.NullMarked;
