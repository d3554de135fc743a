/**
 * Works out which candidates a clausal theory forces: by rules, in its backbone, or by entailment.
 */
@NullMarked
package dev.acq.learner.inference;

import org.jspecify.annotations.NullMarked;
