/** Membership, intersection, subset and equality of version spaces. */
@NullMarked
package dev.acq.learner.compare;

import org.jspecify.annotations.NullMarked;
