/** The Plan view. */
@NullMarked
package dev.acq.ui.plan;

import org.jspecify.annotations.NullMarked;
