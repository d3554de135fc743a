package dev.acq.predictor.discovery;

import dev.acq.predictor.rules.Expression;
import dev.acq.predictor.rules.Expression.Shape;
import dev.acq.predictor.rules.NumericVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Lists the expressions that one number of a row might equal, as yet without their constants. */
final class Expressions {
  /** Two operands are taken from so many of the numbers nearest to the result in the table. */
  private static final int NEAR_FOR_TWO = 60;

  private static final int NEAR_FOR_THREE = 14;
  private static final int NEAR_FOR_FOUR = 9;

  /** The most adjacent columns that are added up. */
  private static final int LONGEST_RUN = 60;

  private final NumericVariable result;
  private final List<NumericVariable> others;
  private final Predicate<NumericVariable> mayBePercent;
  private final Consumer<Expression> sink;

  /**
   * Lists nothing yet.
   *
   * @param others in the table's order
   * @param mayBePercent whether a number could be a percentage that is written without the sign
   */
  Expressions(
      NumericVariable result,
      List<NumericVariable> others,
      Predicate<NumericVariable> mayBePercent,
      Consumer<Expression> sink) {
    this.result = result;
    this.others = others;
    this.mayBePercent = mayBePercent;
    this.sink = sink;
  }

  void list() {
    choose(others, 1, this::sums);
    choose(nearest(NEAR_FOR_TWO), 2, this::sums);
    choose(nearest(NEAR_FOR_THREE), 3, this::sums);
    choose(nearest(NEAR_FOR_FOUR), 4, this::sums);
    runs();
    if (!result.isDate()) {
      choose(others, 1, this::products);
      choose(nearest(NEAR_FOR_TWO), 2, this::products);
      choose(nearest(NEAR_FOR_THREE), 3, this::products);
    }
  }

  private List<NumericVariable> nearest(int most) {
    return others.stream()
        .sorted(Comparator.comparingInt(each -> Math.abs(each.variable() - result.variable())))
        .limit(most)
        .sorted(Comparator.comparingInt(NumericVariable::variable))
        .toList();
  }

  private static void choose(
      List<NumericVariable> from, int size, Consumer<List<NumericVariable>> action) {
    choose(from, new NumericVariable[size], 0, action);
  }

  private static void choose(
      List<NumericVariable> from,
      NumericVariable[] chosen,
      int at,
      Consumer<List<NumericVariable>> action) {
    if (at == chosen.length) {
      action.accept(List.of(chosen));
      return;
    }
    for (int i = 0; i < from.size(); i++) {
      chosen[at] = from.get(i);
      choose(from.subList(i + 1, from.size()), chosen, at + 1, action);
    }
  }

  /** A sum is the same rule whichever term it is solved for, so that is its last column. */
  private void sums(List<NumericVariable> operands) {
    if (operands.get(operands.size() - 1).variable() > result.variable()) {
      return;
    }
    for (int negated = 0; negated < 1 << operands.size(); negated++) {
      double[] signs = new double[operands.size()];
      for (int i = 0; i < signs.length; i++) {
        signs[i] = (negated >> i & 1) == 0 ? 1 : -1;
      }
      sum(operands, signs);
    }
  }

  /** Long sums of adjacent columns: parts beside their total, or an amount less its deductions. */
  private void runs() {
    int place = (int) others.stream().filter(each -> each.variable() < result.variable()).count();
    for (int length = 3; length <= LONGEST_RUN; length++) {
      double[] signs = new double[length];
      Arrays.fill(signs, 1);
      if (place + length <= others.size()) {
        sum(others.subList(place, place + length), signs);
      }
      if (place >= length && length > 4) {
        sum(others.subList(place - length, place), signs);
        double[] deductions = new double[length];
        Arrays.fill(deductions, -1);
        sum(others.subList(place - length, place), deductions.clone());
        deductions[0] = 1;
        sum(others.subList(place - length, place), deductions);
      }
    }
  }

  /** Dates must cancel out, or leave one where the result is a date. */
  private void sum(List<NumericVariable> operands, double[] signs) {
    double dates = result.isDate() ? -1 : 0;
    for (int i = 0; i < signs.length; i++) {
      dates += operands.get(i).isDate() ? signs[i] : 0;
    }
    if (dates == 0) {
      sink.accept(new Expression(Shape.SUM, operands, signs));
    }
  }

  private void products(List<NumericVariable> operands) {
    int size = operands.size();
    boolean dateless = operands.stream().noneMatch(NumericVariable::isDate);
    if (dateless) {
      sink.accept(new Expression(Shape.PRODUCT, operands, weights(size, 1)));
    }
    for (int last = 0; size > 1 && last < size; last++) {
      List<NumericVariable> turned = new ArrayList<>(operands);
      NumericVariable apart = turned.remove(last);
      turned.add(apart);
      if (dateless) {
        withOneApart(turned, apart);
      }
      if (turned.get(0).isDate() == turned.get(1).isDate()
          && (size == 2 ? last == 1 : !apart.isDate())) {
        double[] signs = weights(size, 1);
        signs[0] = -1;
        sink.accept(new Expression(Shape.SUM_TIMES, turned, signs));
        if (dateless) {
          sink.accept(new Expression(Shape.SUM_TIMES, turned, weights(size, 1)));
        }
      }
    }
  }

  private void withOneApart(List<NumericVariable> operands, NumericVariable apart) {
    int size = operands.size();
    if (size == 2) {
      sink.accept(new Expression(Shape.QUOTIENT, operands, 1, 1));
    }
    for (int sign = 1; sign >= -1; sign -= 2) {
      sink.accept(new Expression(Shape.MARKUP, operands, weights(size, sign)));
      if (mayBePercent.test(apart)) {
        sink.accept(new Expression(Shape.MARKUP, operands, weights(size, sign / 100.0)));
      }
      if (size == 3) {
        sink.accept(new Expression(Shape.PRODUCT_PLUS, operands, weights(size, sign)));
      }
    }
  }

  private static double[] weights(int size, double last) {
    double[] weights = new double[size];
    Arrays.fill(weights, 1);
    weights[size - 1] = last;
    return weights;
  }
}
