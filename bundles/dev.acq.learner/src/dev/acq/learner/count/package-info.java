/** The size of a version space: its model count, or an upper bound on it. */
@NullMarked
package dev.acq.learner.count;

import org.jspecify.annotations.NullMarked;
