/** What the learner is given: candidates, givens, rules and examples. */
@NullMarked
package dev.acq.core.problem;

import org.jspecify.annotations.NullMarked;
