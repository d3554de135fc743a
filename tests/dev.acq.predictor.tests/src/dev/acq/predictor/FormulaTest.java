package dev.acq.predictor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Unit;
import dev.acq.predictor.rules.ColumnFormula;
import dev.acq.predictor.rules.Compliance;
import dev.acq.predictor.rules.Expression;
import dev.acq.predictor.rules.Expression.Shape;
import dev.acq.predictor.rules.NumericVariable;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FormulaTest {
  @Test
  void solvesForAnOperandExactlyWhereOneValueFits() {
    int solved = 0;
    int open = 0;
    for (int seed = 0; seed < 600; seed++) {
      Random random = new Random(seed);
      Shape shape = Shape.values()[seed % Shape.values().length];
      int size = shape == Shape.QUOTIENT ? 2 : 3;
      List<NumericVariable> all =
          IntStream.rangeClosed(0, size)
              .mapToObj(
                  variable ->
                      new NumericVariable(
                          variable, new Unit(Unit.Kind.NUMBER, random.nextBoolean() ? 1 : 100)))
              .toList();
      double[] weights =
          IntStream.range(0, size).mapToDouble(each -> random.nextInt(4) == 0 ? -1 : 1).toArray();
      ColumnFormula formula =
          new ColumnFormula(
              all.get(size), new Expression(shape, all.subList(0, size), weights), 0, 1);
      int[] row = random.ints(size + 1, 1, 60).toArray();
      row[size] = formula.solve(row, size);
      assertEquals(Compliance.HOLDS, formula.check(row), "seed " + seed);

      int unknown = random.nextInt(size);
      Assignment complete = Assignment.of(row);
      int[] fitting =
          IntStream.rangeClosed(-200, 200)
              .filter(
                  value -> formula.check(complete.with(unknown, value).view()) == Compliance.HOLDS)
              .toArray();
      assertEquals(
          fitting.length == 1 ? fitting[0] : Assignment.MISSING,
          formula.solve(complete.with(unknown, Assignment.MISSING).view(), unknown),
          "seed " + seed);
      solved += fitting.length == 1 ? 1 : 0;
      open += fitting.length == 1 ? 0 : 1;
    }
    assertTrue(solved > 100 && open > 100, solved + " solved, " + open + " open");
  }
}
