/** Cheap, sound and incomplete proofs that a constraint follows from those around it. */
@NullMarked
package dev.acq.learner.inference.proof;

import org.jspecify.annotations.NullMarked;
