package dev.acq.solver.sat;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Budget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SatSolverTest {
  private static final int ATOMS = 9;

  @Test
  void incrementalCallsAndTheirCoresAgreeWithEnumeration() {
    for (int seed = 0; seed < Integer.getInteger("acq.seeds", 300); seed++) {
      Random random = new Random(seed * 7919L);
      SatSolver sat = withAtoms(ATOMS);
      List<SatResult.Satisfiable> models = allModels();
      for (int call = 0; call < 45; call++) {
        int[] literals =
            literals(random, random.nextInt(20) == 0 ? random.nextInt(1, 3) : random.nextInt(3, 6));
        if (random.nextInt(10) == 0) {
          int limit = random.nextInt(1, 4);
          sat.atMost(limit, literals);
          models.removeIf(model -> IntStream.of(literals).filter(model::holds).count() > limit);
        } else {
          sat.clause(literals);
          models.removeIf(model -> IntStream.of(literals).noneMatch(model::holds));
        }
        int[] assumed = literals(random, random.nextInt(5));
        SatResult result = sat.solve(Budget.unlimited(NEVER), assumed);
        if (result instanceof SatResult.Satisfiable found) {
          assertTrue(IntStream.of(assumed).allMatch(found::holds), "seed " + seed);
          assertTrue(
              models.contains(new SatResult.Satisfiable(found.trueAtoms().get(0, ATOMS + 1))),
              "seed " + seed);
        } else {
          List<Integer> core = assertInstanceOf(SatResult.Unsatisfiable.class, result).core();
          assertFalse(
              models.stream().anyMatch(model -> core.stream().allMatch(model::holds)),
              "seed " + seed);
        }
      }
    }
  }

  @Test
  void triesTheLeadingLiteralsInOrder() {
    SatSolver sat = withAtoms(4);
    sat.clause(-3, -4);
    sat.tryFirst(4, 3, 2);
    SatResult.Satisfiable model =
        assertInstanceOf(SatResult.Satisfiable.class, sat.solve(Budget.unlimited(NEVER)));
    assertEquals(List.of(2, 4), model.trueAtoms().stream().boxed().toList());
  }

  @Test
  void stopsWhenTheBudgetIsSpentOrCancelledAndCanGoOn() {
    Set<Thread> threads = Thread.getAllStackTraces().keySet();
    SatSolver sat = pigeons(6);
    Budget budget = Budget.of(20, NEVER);
    assertInstanceOf(SatResult.Stopped.class, sat.solve(budget));
    assertTrue(budget.spent() >= 20 && budget.spent() < 25);
    AtomicInteger polls = new AtomicInteger(10);
    assertThrows(
        CancellationException.class,
        () -> sat.solve(Budget.unlimited(() -> polls.decrementAndGet() == 0)));
    assertInstanceOf(SatResult.Unsatisfiable.class, sat.solve(Budget.unlimited(NEVER)));
    assertTrue(threads.containsAll(Thread.getAllStackTraces().keySet()));
  }

  @Test
  void refusesALiteralWithNoAtom() {
    assertThrows(IllegalArgumentException.class, () -> withAtoms(2).clause(1, -3));
  }

  private static SatSolver pigeons(int holes) {
    SatSolver sat = withAtoms(holes * (holes + 1));
    for (int pigeon = 0; pigeon <= holes; pigeon++) {
      sat.clause(IntStream.rangeClosed(pigeon * holes + 1, pigeon * holes + holes).toArray());
    }
    for (int hole = 1; hole <= holes; hole++) {
      sat.atMost(1, IntStream.iterate(hole, atom -> atom + holes).limit(holes + 1).toArray());
    }
    return sat;
  }

  private static SatSolver withAtoms(int count) {
    SatSolver sat = new SatSolver();
    while (sat.atoms() < count) {
      sat.newAtom();
    }
    return sat;
  }

  private static List<SatResult.Satisfiable> allModels() {
    List<SatResult.Satisfiable> models = new ArrayList<>();
    for (long bits = 0; bits < 1 << ATOMS; bits++) {
      models.add(new SatResult.Satisfiable(BitSet.valueOf(new long[] {bits << 1})));
    }
    return models;
  }

  private static int[] literals(Random random, int count) {
    return random
        .ints(count, 1, ATOMS + 1)
        .map(atom -> random.nextBoolean() ? atom : -atom)
        .toArray();
  }
}
