/** From a file to named columns of text, and back. */
@NullMarked
package dev.acq.tables.formats;

import org.jspecify.annotations.NullMarked;
