/** Writes XCSP3 instances. */
@NullMarked
package dev.acq.export.xcsp3;

import org.jspecify.annotations.NullMarked;
