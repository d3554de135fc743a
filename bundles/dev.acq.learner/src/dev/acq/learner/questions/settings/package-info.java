/** The tuned constants of question generation. */
@NullMarked
package dev.acq.learner.questions.settings;

import org.jspecify.annotations.NullMarked;
