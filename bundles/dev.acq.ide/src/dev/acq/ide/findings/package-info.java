/** What was last learned from a model, with all that needs a solver worked out ahead. */
@NullMarked
package dev.acq.ide.findings;

import org.jspecify.annotations.NullMarked;
