/** The structure of a model: its outline and its folds. */
@NullMarked
package dev.acq.ui.outline;

import org.jspecify.annotations.NullMarked;
