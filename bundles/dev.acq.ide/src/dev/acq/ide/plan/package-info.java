/** The contents of the Plan view: a plan as grids, what it breaks, and edits to it. */
@NullMarked
package dev.acq.ide.plan;

import org.jspecify.annotations.NullMarked;
