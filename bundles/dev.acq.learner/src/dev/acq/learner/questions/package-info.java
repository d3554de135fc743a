/** Chooses the example whose label is expected to teach most. */
@NullMarked
package dev.acq.learner.questions;

import org.jspecify.annotations.NullMarked;
