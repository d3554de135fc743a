/** Commands that rewrite a model: format and rename. */
@NullMarked
package dev.acq.ui.edits;

import org.jspecify.annotations.NullMarked;
