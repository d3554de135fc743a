/** The wizards that create projects and models, and the one that exports them. */
@NullMarked
package dev.acq.ui.wizards;

import org.jspecify.annotations.NullMarked;
