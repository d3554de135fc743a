/** The formatter. */
@NullMarked
package dev.acq.language.formatting;

import org.jspecify.annotations.NullMarked;
