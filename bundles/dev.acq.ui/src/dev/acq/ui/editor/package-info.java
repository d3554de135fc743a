/** A Generic Editor on a model, as the features see it. */
@NullMarked
package dev.acq.ui.editor;

import org.jspecify.annotations.NullMarked;
