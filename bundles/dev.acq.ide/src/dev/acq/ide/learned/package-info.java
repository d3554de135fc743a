/** The contents of the Learned Model view. */
@NullMarked
package dev.acq.ide.learned;

import org.jspecify.annotations.NullMarked;
