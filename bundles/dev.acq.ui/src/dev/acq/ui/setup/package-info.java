/** Starts the features of an editor. It may use every other package. */
@NullMarked
package dev.acq.ui.setup;

import org.jspecify.annotations.NullMarked;
