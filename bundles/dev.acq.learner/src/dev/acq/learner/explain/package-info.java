/** The evidence behind statuses, conflicts and unsatisfiable networks. */
@NullMarked
package dev.acq.learner.explain;

import org.jspecify.annotations.NullMarked;
