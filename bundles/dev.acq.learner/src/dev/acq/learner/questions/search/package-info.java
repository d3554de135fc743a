/** Searches for assignments on bit masks, far more cheaply than a solver can be set up. */
@NullMarked
package dev.acq.learner.questions.search;

import org.jspecify.annotations.NullMarked;
