/** The user's settings and their page. */
@NullMarked
package dev.acq.ui.preferences;

import org.jspecify.annotations.NullMarked;
