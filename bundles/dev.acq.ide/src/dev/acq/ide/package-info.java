/**
 * What every editor feature starts from: the text being edited and what was last learned from it.
 */
@NullMarked
package dev.acq.ide;

import org.jspecify.annotations.NullMarked;
