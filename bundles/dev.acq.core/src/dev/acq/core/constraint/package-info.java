/** Constraints as parts over shared, compiled relations. */
@NullMarked
package dev.acq.core.constraint;

import org.jspecify.annotations.NullMarked;
