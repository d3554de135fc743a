package dev.acq.learner.explain;

import java.util.List;

/**
 * Givens and candidates, by id, that no assignment satisfies together.
 *
 * @param minimal whether none can be spared; false if the budget did not suffice to tell
 */
public record Core(List<Integer> givens, List<Integer> candidates, boolean minimal) {}
