/** The stretches of a model that can be collapsed. */
@NullMarked
package dev.acq.ide.folding;

import org.jspecify.annotations.NullMarked;
