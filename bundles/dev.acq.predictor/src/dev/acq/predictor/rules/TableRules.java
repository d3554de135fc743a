package dev.acq.predictor.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rules of one table. Immutable. */
public final class TableRules {
  public static final TableRules NONE = new TableRules(List.of(), List.of());

  private final List<TableRule> listed;
  private final List<TableRule> all;
  private final Map<Integer, List<TableRule>> byVariable = new HashMap<>();

  /**
   * Keeps the order of each list.
   *
   * @param implied those that follow from the listed ones. They are not shown, but help where a
   *     cell is blank or wrong
   */
  public TableRules(List<TableRule> listed, List<TableRule> implied) {
    this.listed = List.copyOf(listed);
    List<TableRule> both = new ArrayList<>(listed);
    both.addAll(implied);
    this.all = List.copyOf(both);
    for (TableRule rule : all) {
      for (int variable : rule.scope()) {
        byVariable.computeIfAbsent(variable, key -> new ArrayList<>()).add(rule);
      }
    }
  }

  public List<TableRule> listed() {
    return listed;
  }

  /** The listed ones first. */
  public List<TableRule> all() {
    return all;
  }

  /** Those that have a variable in their scope, the listed ones first. */
  public List<TableRule> on(int variable) {
    return byVariable.getOrDefault(variable, List.of());
  }

  /** Whether a rule on this variable is broken in a row. */
  public boolean objectTo(int[] row, int variable) {
    for (TableRule rule : on(variable)) {
      if (rule.check(row) == Compliance.BROKEN) {
        return true;
      }
    }
    return false;
  }
}
