package dev.acq.learner.inference.proof;

import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Fourier-Motzkin elimination on forms that must all be at most zero. */
final class Elimination {
  private static final int MOST_FORMS = 200;
  private static final int TICKS_PER_FORM = 4;

  private Elimination() {}

  /** True only if no integers meet them all. */
  static boolean refutes(List<Linear> forms, Meter meter) {
    List<Linear> system = forms;
    while (!system.isEmpty() && system.size() <= MOST_FORMS) {
      Map<Linear, Linear> tightest = new LinkedHashMap<>();
      for (Linear form : system) {
        meter.tick(TICKS_PER_FORM + form.length() / 8);
        Linear tight = form.tightened();
        if (tight.length() > 0) {
          tightest.merge(
              tight.withoutConstant(), tight, (a, b) -> a.constant() >= b.constant() ? a : b);
        } else if (tight.constant() > 0) {
          return true;
        }
      }
      system = without(cheapestUnknown(tightest.values()), tightest.values());
    }
    return false;
  }

  private static int cheapestUnknown(Collection<Linear> system) {
    int cheapest = 0;
    long least = Long.MAX_VALUE;
    for (int unknown = system.stream().mapToInt(Linear::length).max().orElse(0) - 1;
        unknown >= 0;
        unknown--) {
      long upper = 0;
      long lower = 0;
      for (Linear form : system) {
        upper += form.factor(unknown) > 0 ? 1 : 0;
        lower += form.factor(unknown) < 0 ? 1 : 0;
      }
      if (upper + lower > 0 && upper * lower < least) {
        least = upper * lower;
        cheapest = unknown;
      }
    }
    return cheapest;
  }

  private static List<Linear> without(int unknown, Collection<Linear> system) {
    List<Linear> rest = new ArrayList<>();
    for (Linear form : system) {
      if (form.factor(unknown) == 0) {
        rest.add(form);
      } else if (form.factor(unknown) > 0) {
        for (Linear lower : system) {
          if (lower.factor(unknown) < 0) {
            rest.add(form.combine(-lower.factor(unknown), lower, form.factor(unknown)));
          }
        }
      }
    }
    return rest;
  }
}
