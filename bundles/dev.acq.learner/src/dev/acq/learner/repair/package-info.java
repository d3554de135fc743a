/** The fewest examples to relabel or ignore so that a collapsed model is consistent again. */
@NullMarked
package dev.acq.learner.repair;

import org.jspecify.annotations.NullMarked;
