package dev.acq.analysis.explain;

import java.util.List;

/** A near miss with its sentences: the candidate's id, and its violators by position. */
public record ExplainedNearMiss(int candidate, List<Integer> violators, Explanation explanation) {}
