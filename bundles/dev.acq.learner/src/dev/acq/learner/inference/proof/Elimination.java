package dev.acq.learner.inference.proof;

import dev.acq.core.term.Bounds;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Fourier-Motzkin elimination on forms that must all be at most zero. */
final class Elimination {
  private static final int MOST_FORMS = 200;
  private static final int TICKS_PER_FORM = 4;
  private static final double GOLDEN_RATIO = 1.6180339887;

  private Elimination() {}

  /**
   * Empty only if no integers meet them all. Otherwise values for so many unknowns that are meant
   * to, and do unless the system grows too large or has only fractions to offer.
   */
  static Optional<long[]> solve(List<Linear> forms, int unknowns, Meter meter) {
    if (forms.isEmpty() || forms.size() > MOST_FORMS) {
      return Optional.of(new long[unknowns]);
    }
    Map<Linear, Linear> tightest = new LinkedHashMap<>();
    for (Linear form : forms) {
      meter.tick(TICKS_PER_FORM + form.length() / 8);
      Linear tight = form.tightened();
      if (tight.length() > 0) {
        tightest.merge(
            tight.withoutConstant(), tight, (a, b) -> a.constant() >= b.constant() ? a : b);
      } else if (tight.constant() > 0) {
        return Optional.empty();
      }
    }
    Collection<Linear> system = tightest.values();
    int unknown = cheapestUnknown(system);
    Optional<long[]> point = solve(without(unknown, system), unknowns, meter);
    if (point.isPresent() && !system.isEmpty()) {
      point.get()[unknown] = valueOf(unknown, system, point.get());
    }
    return point;
  }

  /**
   * For a point where the unknown is still zero. Uneven steps into its range avoid equalities by
   * accident.
   */
  private static long valueOf(int unknown, Collection<Linear> system, long[] point) {
    long low = -Bounds.LIMIT;
    long high = Bounds.LIMIT;
    for (Linear form : system) {
      long factor = form.factor(unknown);
      if (factor > 0) {
        high = Math.min(high, Math.floorDiv(-form.at(point), factor));
      } else if (factor < 0) {
        low = Math.max(low, -Math.floorDiv(-form.at(point), -factor));
      }
    }
    return low
        + (long)
            (((double) high - (double) low) * (0.2 + 0.6 * ((unknown + 1) * GOLDEN_RATIO % 1)));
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
