/** The Eclipse plug-in: its life cycle, icons and colours. */
@NullMarked
package dev.acq.ui;

import org.jspecify.annotations.NullMarked;
