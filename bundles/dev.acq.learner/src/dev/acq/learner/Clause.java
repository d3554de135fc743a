package dev.acq.learner;

import dev.acq.learner.inference.CandidateSet;

/**
 * What a negative example teaches: one of these candidates belongs to the network.
 *
 * @param example its position among the problem's examples
 * @param candidates those that it violates, less the excluded
 */
public record Clause(int example, CandidateSet candidates) {}
