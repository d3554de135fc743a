/** Writes the HTML report. */
@NullMarked
package dev.acq.export.html;

import org.jspecify.annotations.NullMarked;
