package dev.acq.learner.repair;

import java.util.List;

/**
 * Changes to the examples after which no conflict is left.
 *
 * @param steps those that remove the most conflicts first
 * @param fewest whether it is proved that fewer will not do; false if the budget stopped the search
 */
public record Repair(List<Step> steps, boolean fewest) {
  /**
   * A change to one example. To ignore it always does; the steps may be applied in any mix.
   *
   * @param example its position
   * @param relabel whether to give it the other label does as well
   * @param removes the conflicts, by example, that would be left if only this step were left out
   * @param alternatives examples of which any one could be ignored in its place
   */
  public record Step(
      int example, boolean relabel, List<Integer> removes, List<Integer> alternatives) {}
}
