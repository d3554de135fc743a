/** Estimates each open candidate's chance of belonging to the network. */
@NullMarked
package dev.acq.learner.questions.belief;

import org.jspecify.annotations.NullMarked;
