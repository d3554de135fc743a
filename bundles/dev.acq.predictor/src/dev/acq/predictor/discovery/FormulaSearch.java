package dev.acq.predictor.discovery;

import dev.acq.core.Assignment;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.rules.ColumnFormula;
import dev.acq.predictor.rules.Compliance;
import dev.acq.predictor.rules.Expression;
import dev.acq.predictor.rules.Expression.Shape;
import dev.acq.predictor.rules.NumericVariable;
import dev.acq.predictor.rules.TableRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the numbers that are sums, differences, products or quotients of others. */
final class FormulaSearch {
  /** The most formulas for one result that are checked on all rows. */
  private static final int MOST_CHECKED = 40;

  private final TableProfile table;
  private final List<FormulaSample.Lead> leads = new ArrayList<>();
  private final Map<ColumnFormula, Optional<TableRule>> judged = new HashMap<>();
  private long tried;

  private FormulaSearch(TableProfile table) {
    this.table = table;
  }

  /** None of them follows from the others. */
  static List<TableRule> find(TableProfile table) {
    FormulaSearch search = new FormulaSearch(table);
    table.numeric().stream().filter(each -> each.size() > 2).forEach(search::collect);
    search.leads.sort(
        Comparator.comparingInt(FormulaSearch::complexity)
            .thenComparingInt(lead -> -lead.formula().target())
            .thenComparingInt(FormulaSample.Lead::misses));
    List<TableRule> found = new ArrayList<>();
    // A formula with exemptions must not stand in for one that always holds.
    for (boolean exempting : new boolean[] {false, true}) {
      search.leads.forEach(lead -> search.admit(lead.formula(), exempting, found));
    }
    return found;
  }

  private void collect(Column column) {
    NumericVariable result = table.quantity(column);
    FormulaSample sample = new FormulaSample(table, column);
    List<FormulaSample.Lead> found = new ArrayList<>();
    new Expressions(
            result,
            table.numeric().stream()
                .filter(each -> !each.equals(column))
                .map(table::quantity)
                .toList(),
            this::mayBePercent,
            expression -> {
              if (tried++ % 1024 == 0) {
                table.cancellation.check();
              }
              sample.fit(expression).ifPresent(found::add);
            })
        .list();
    found.sort(
        Comparator.comparingDouble(lead -> complexity(lead) + 100.0 * lead.misses() / lead.rows()));
    leads.addAll(found.subList(0, Math.min(MOST_CHECKED, found.size())));
  }

  private boolean mayBePercent(NumericVariable quantity) {
    Column column = table.columns.get(quantity.variable());
    return column.value(column.size() - 1) * quantity.step() > 1;
  }

  /** Of two formulas that say the same, people would write the one for which this is lower. */
  private static int complexity(FormulaSample.Lead lead) {
    Expression expression = lead.formula().expression();
    Shape shape = expression.shape();
    int operands = expression.operands().size();
    long subtracted =
        IntStream.range(0, operands).filter(each -> expression.weight(each) < 0).count();
    int ofShape =
        switch (shape) {
          case SUM -> subtracted > 2 ? 1 : 0;
          case PRODUCT -> lead.rounded() ? 2 : 1;
          default -> 2;
        };
    return 4 * operands + ofShape + (expression.constant() == (shape == Shape.SUM ? 0 : 1) ? 0 : 3);
  }

  /**
   * Adds a formula unless the others imply it. It takes the place of one on the same columns or
   * fewer that holds only in part, as where a further operand happens to be zero.
   */
  private void admit(ColumnFormula formula, boolean exempting, List<TableRule> found) {
    List<TableRule> within = found.stream().filter(each -> isWithin(each, formula)).toList();
    if (Closure.implies(found.stream().filter(each -> !within.contains(each)).toList(), formula)) {
      return;
    }
    judged
        .computeIfAbsent(formula, this::rule)
        .filter(rule -> rule.exemptions().isEmpty() != exempting)
        .filter(
            rule ->
                found.stream()
                    .noneMatch(
                        whole ->
                            isWithin(rule, (ColumnFormula) whole.claim())
                                && (exempting || explainsMore(whole, rule))))
        .ifPresent(
            rule -> {
              found.removeIf(each -> within.contains(each) && explainsMore(rule, each));
              if (!Closure.implies(found, formula)) {
                found.add(rule);
              }
            });
  }

  private static boolean isWithin(TableRule rule, ColumnFormula formula) {
    List<Integer> inputs = formula.inputs();
    return Arrays.stream(rule.scope())
        .allMatch(each -> each == formula.target() || inputs.contains(each));
  }

  private boolean explainsMore(TableRule rule, TableRule part) {
    ColumnFormula partial = (ColumnFormula) part.claim();
    boolean larger = rule.scope().length > part.scope().length;
    int gained = 0;
    int lost = 0;
    int exact = 0;
    for (int[] row : table.rows) {
      Compliance now = rule.check(row);
      Compliance before = part.check(row);
      gained += now == Compliance.HOLDS && before != Compliance.HOLDS ? 1 : 0;
      lost += now == Compliance.BROKEN && before == Compliance.HOLDS ? 1 : 0;
      exact +=
          before == Compliance.HOLDS && Math.abs(partial.deviation(row)) < FormulaSample.EXACT
              ? 1
              : 0;
    }
    // Solved for a coarser column, an exact formula would round its errors away.
    return larger
        ? gained > 2 + lost && gained > part.exceptions().size() / 4
        : gained > 2 + 3 * lost && exact < part.hits();
  }

  private Optional<TableRule> rule(ColumnFormula exact) {
    Column target = table.columns.get(exact.target());
    ColumnFormula formula = exact;
    Exceptions exceptions = new Exceptions(table, formula);
    int slack = FormulaSample.slack(table, target, exact.expression());
    long near =
        exceptions.broken().stream()
            .filter(row -> Math.abs(exact.deviation(table.rows[row])) <= slack + 0.5)
            .count();
    if ((near >= 5 && 2 * near > exceptions.broken().cardinality())
        || near > 0.05 * table.rows.length) {
      int strictly = exceptions.subject().cardinality() - exceptions.broken().cardinality();
      formula =
          new ColumnFormula(
              exact.result(), exact.expression(), slack, strictly / (double) (strictly + near));
      exceptions = new Exceptions(table, formula);
    }
    // A fitted constant is worth about as much as the row that it was fitted to.
    double needed = Significance.needed((double) tried) + StrictMath.log(target.size());
    return exceptions.areErrors(target.impurity())
            && exceptions.evidence() > needed
            && needsEachOperand(formula, exceptions)
        ? Optional.of(exceptions.rule())
        : Optional.empty();
  }

  /** Whether the rows that obey it cease to, once any one operand is taken from another row. */
  private boolean needsEachOperand(ColumnFormula formula, Exceptions exceptions) {
    int[] obeying =
        Arrays.stream(table.shuffled)
            .filter(row -> exceptions.subject().get(row) && !exceptions.broken().get(row))
            .limit(2_000)
            .toArray();
    for (int operand : formula.inputs()) {
      int breaking = 0;
      for (int i = 1; i < obeying.length; i++) {
        Assignment row = Assignment.of(table.rows[obeying[i]]);
        int[] mixed = row.with(operand, table.rows[obeying[i - 1]][operand]).view();
        breaking += formula.check(mixed) == Compliance.BROKEN ? 1 : 0;
      }
      if (breaking < 3 + 2 * exceptions.rate() * obeying.length) {
        return false;
      }
    }
    return true;
  }
}
