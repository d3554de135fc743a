package dev.acq.predictor.discovery;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.rules.ColumnFormula;
import dev.acq.predictor.rules.Misspellings;
import dev.acq.predictor.rules.Order;
import dev.acq.predictor.rules.TableRule;
import dev.acq.predictor.rules.TableRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;

/** Runs the searches for each kind of rule, and chooses the rules to list. */
public final class Discovery {
  /** Rules on columns further left are kept, so that a list starts from the table's keys. */
  private static final Comparator<TableRule> BY_COLUMNS =
      Comparator.comparingInt((TableRule rule) -> Arrays.stream(rule.scope()).min().orElseThrow())
          .thenComparingInt(rule -> Arrays.stream(rule.scope()).max().orElseThrow())
          .thenComparingInt(rule -> -rule.target());

  private Discovery() {}

  /**
   * Searches the examples. The rules are in the order of the columns.
   *
   * @param columns those of the examples, one for each variable
   */
  public static TableRules of(
      Vocabulary vocabulary,
      List<Assignment> examples,
      List<Column> columns,
      Cancellation cancellation) {
    TableProfile table = new TableProfile(vocabulary, examples, columns, cancellation);
    List<TableRule> formulas = FormulaSearch.find(table);
    DependencySearch dependencies = new DependencySearch(table);
    List<TableRule> singles = dependencies.singles();
    if (table.learnErrorRate(Stream.concat(formulas.stream(), singles.stream()).toList())) {
      singles = dependencies.singles();
    }
    List<TableRule> all = new ArrayList<>(formulas);
    all.addAll(ThresholdSearch.find(table));
    List<TableRule> general = List.copyOf(all);
    singles.stream().filter(rule -> !Closure.implies(general, rule.claim())).forEach(all::add);
    all.addAll(List.copyOf(dependencies.pairs(all)));
    all.addAll(OrderSearch.find(table));
    all.addAll(SpellingSearch.find(table));
    all.sort(BY_COLUMNS);
    List<TableRule> listed = cover(all, cancellation);
    all.removeAll(new HashSet<>(listed));
    // These say less than their formula, and were needed only to imply further orders.
    listed.removeIf(rule -> isTied(rule, formulas));
    all.removeIf(rule -> isTied(rule, formulas));
    return new TableRules(listed, all);
  }

  private static boolean isTied(TableRule rule, List<TableRule> formulas) {
    return rule.claim() instanceof Order order
        && formulas.stream()
            .anyMatch(
                each ->
                    Arrays.stream(each.scope())
                            .filter(
                                variable -> variable == order.input() || variable == order.target())
                            .count()
                        == 2);
  }

  private static List<TableRule> cover(List<TableRule> all, Cancellation cancellation) {
    List<TableRule> kept = new ArrayList<>(all);
    for (int i = kept.size() - 1; i >= 0; i--) {
      cancellation.check();
      TableRule rule = kept.remove(i);
      if (!follows(rule, kept)) {
        kept.add(i, rule);
      }
    }
    return kept;
  }

  private static boolean follows(TableRule rule, List<TableRule> others) {
    if (rule.claim() instanceof Misspellings) {
      return others.stream()
          .anyMatch(each -> !each.claim().inputs().isEmpty() && each.target() == rule.target());
    }
    if (rule.claim() instanceof Order order) {
      return above(order.input(), others).get(order.target());
    }
    return !(rule.claim() instanceof ColumnFormula) && Closure.implies(others, rule.claim());
  }

  /** The variables that a chain of orders puts at or above this one. */
  private static BitSet above(int variable, List<TableRule> rules) {
    BitSet above = new BitSet();
    above.set(variable);
    for (int before = 0; before < above.cardinality(); ) {
      before = above.cardinality();
      for (TableRule rule : rules) {
        if (rule.claim() instanceof Order order && above.get(order.input())) {
          above.set(order.target());
        }
      }
    }
    return above;
  }
}
