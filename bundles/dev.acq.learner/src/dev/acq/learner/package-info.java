/** The version space of a problem, and what it says of candidates and examples. */
@NullMarked
package dev.acq.learner;

import org.jspecify.annotations.NullMarked;
