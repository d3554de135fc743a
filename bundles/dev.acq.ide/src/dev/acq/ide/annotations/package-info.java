/** The learned model as short texts above and beside the statements. */
@NullMarked
package dev.acq.ide.annotations;

import org.jspecify.annotations.NullMarked;
