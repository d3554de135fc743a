package dev.acq.patterns.likely;

import dev.acq.patterns.Rule;
import dev.acq.patterns.Statistic;
import dev.acq.patterns.bounds.Profile;

/**
 * A rule that the positive examples keep, or nearly, and that many of them come close to breaking.
 *
 * @param near how far inside a bound a reading counts as being at it
 * @param readings how many there are in all
 * @param reached how many are at the bound
 * @param exceptions how many are beyond it
 */
record Proposal(
    Profile profile,
    Rule rule,
    int complexity,
    int near,
    int readings,
    int reached,
    int exceptions) {
  Statistic statistic() {
    return rule.statistic();
  }
}
