package dev.acq.solver.encoding;

import dev.acq.solver.sat.Meter;
import dev.acq.solver.sat.SatSolver;
import java.util.Arrays;

/**
 * Logic gates as clauses, with constants folded. A gate's literal is equivalent to its function.
 */
final class Gates {
  static final int TRUE = 1;
  static final int FALSE = -1;

  private static final int TICKS_PER_CLAUSE = 30;

  private final SatSolver sat;
  private Meter meter = Meter.free();

  /** For a solver that has no atom yet. */
  Gates(SatSolver sat) {
    this.sat = sat;
    sat.clause(sat.newAtom());
  }

  void chargeTo(Meter other) {
    meter = other;
  }

  int fresh() {
    return sat.newAtom();
  }

  void clause(int... literals) {
    int[] open = without(FALSE, literals);
    if (!contains(open, TRUE)) {
      meter.tick(TICKS_PER_CLAUSE + open.length);
      sat.clause(open);
    }
  }

  /** For work other than writing clauses. */
  void charge(long ticks) {
    meter.tick(ticks);
  }

  void atMost(int limit, int... literals) {
    charge((long) TICKS_PER_CLAUSE * literals.length * Math.max(0, limit));
    sat.atMost(limit, literals);
  }

  int and(int... inputs) {
    int[] open = without(TRUE, inputs);
    if (contains(open, FALSE)) {
      return FALSE;
    }
    if (open.length <= 1) {
      return open.length == 0 ? TRUE : open[0];
    }
    int all = fresh();
    int[] someFails = Arrays.copyOf(negated(open), open.length + 1);
    someFails[open.length] = all;
    clause(someFails);
    for (int input : open) {
      clause(-all, input);
    }
    return all;
  }

  int or(int... inputs) {
    return -and(negated(inputs));
  }

  int xor(int a, int b) {
    return choose(a, -b, b);
  }

  int choose(int condition, int then, int otherwise) {
    if (condition == TRUE || then == otherwise) {
      return then;
    } else if (condition == FALSE) {
      return otherwise;
    } else if (isConstant(then)) {
      return then == TRUE ? or(condition, otherwise) : and(-condition, otherwise);
    } else if (isConstant(otherwise)) {
      return choose(-condition, otherwise, then);
    }
    int chosen = fresh();
    clause(-condition, -then, chosen);
    clause(-condition, then, -chosen);
    clause(condition, -otherwise, chosen);
    clause(condition, otherwise, -chosen);
    return chosen;
  }

  int majority(int a, int b, int c) {
    if (isConstant(a)) {
      return a == TRUE ? or(b, c) : and(b, c);
    } else if (isConstant(b) || isConstant(c)) {
      return majority(b, c, a);
    }
    int most = fresh();
    for (int sign : new int[] {1, -1}) {
      clause(sign * a, sign * b, -sign * most);
      clause(sign * a, sign * c, -sign * most);
      clause(sign * b, sign * c, -sign * most);
    }
    return most;
  }

  static int[] negated(int[] literals) {
    int[] negated = new int[literals.length];
    for (int i = 0; i < negated.length; i++) {
      negated[i] = -literals[i];
    }
    return negated;
  }

  private static boolean isConstant(int literal) {
    return literal == TRUE || literal == FALSE;
  }

  private static boolean contains(int[] literals, int wanted) {
    for (int literal : literals) {
      if (literal == wanted) {
        return true;
      }
    }
    return false;
  }

  private static int[] without(int dropped, int[] literals) {
    int[] kept = new int[literals.length];
    int size = 0;
    for (int literal : literals) {
      if (literal != dropped) {
        kept[size++] = literal;
      }
    }
    return size == kept.length ? kept : Arrays.copyOf(kept, size);
  }
}
