/** Files, places in them, and what is wrong there. */
@NullMarked
package dev.acq.core.source;

import org.jspecify.annotations.NullMarked;
