/** Checks models as a build does. */
@NullMarked
package dev.acq.cli.check;

import org.jspecify.annotations.NullMarked;
