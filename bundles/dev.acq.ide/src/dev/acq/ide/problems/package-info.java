/** What learning adds to a model's diagnostics. */
@NullMarked
package dev.acq.ide.problems;

import org.jspecify.annotations.NullMarked;
