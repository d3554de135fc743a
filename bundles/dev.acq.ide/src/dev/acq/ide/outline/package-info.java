/** The statements of a model as a tree. */
@NullMarked
package dev.acq.ide.outline;

import org.jspecify.annotations.NullMarked;
