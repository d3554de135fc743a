/** What words, values and paths in a model stand for. */
@NullMarked
package dev.acq.ide.names;

import org.jspecify.annotations.NullMarked;
