package dev.acq.core.problem;

import java.util.List;

/**
 * One instance of a redundancy rule, over candidates by id.
 *
 * @param name the name of the rule that it comes from
 * @param premises distinct, and at least one
 */
public record GroundRule(String name, List<Integer> premises, int conclusion) {
  public GroundRule {
    premises = List.copyOf(premises);
  }
}
