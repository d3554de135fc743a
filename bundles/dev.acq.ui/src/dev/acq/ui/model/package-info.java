/** The analysis of open and saved models, off the UI thread. */
@NullMarked
package dev.acq.ui.model;

import org.jspecify.annotations.NullMarked;
