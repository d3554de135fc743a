/** What every editor feature starts from: the text being edited. */
@NullMarked
package dev.acq.ide;

import org.jspecify.annotations.NullMarked;
