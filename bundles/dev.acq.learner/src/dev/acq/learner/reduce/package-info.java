/** Networks as people read them: without redundant members, and with cliques kept whole. */
@NullMarked
package dev.acq.learner.reduce;

import org.jspecify.annotations.NullMarked;
