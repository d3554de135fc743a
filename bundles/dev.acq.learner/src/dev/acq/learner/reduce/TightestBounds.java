package dev.acq.learner.reduce;

import dev.acq.core.constraint.Part;
import dev.acq.core.problem.Problem;
import dev.acq.solver.sat.Meter;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/** Finds the candidates that differ only in a bound, of which the tightest implies the rest. */
final class TightestBounds {
  /** The key of a ladder, and a number that grows as the bound gets looser. */
  private record Place(Object ladder, long looseness) {}

  private record Bounded(Thresholds.Quantity quantity, boolean fromAbove) {}

  private record Tightest(int candidate, long looseness) {}

  private final Problem problem;
  private final Thresholds thresholds;

  TightestBounds(Problem problem, Thresholds thresholds) {
    this.problem = problem;
    this.thresholds = thresholds;
  }

  /** Leaves one rung of each ladder. Families go first, since they need no look at a constraint. */
  void keepTightest(BitSet candidates, Meter meter) {
    keepTightest(candidates, this::inFamily, meter);
    keepTightest(candidates, this::asWritten, meter);
  }

  private static void keepTightest(
      BitSet candidates, IntFunction<Optional<Place>> places, Meter meter) {
    Map<Object, Tightest> tightest = new HashMap<>();
    for (int id = candidates.nextSetBit(0); id >= 0; id = candidates.nextSetBit(id + 1)) {
      meter.tick(1);
      Optional<Place> place = places.apply(id);
      if (place.isPresent()) {
        candidates.clear(id);
        tightest.merge(
            place.get().ladder(),
            new Tightest(id, place.get().looseness()),
            (earlier, later) -> later.looseness() < earlier.looseness() ? later : earlier);
      }
    }
    tightest.values().forEach(each -> candidates.set(each.candidate()));
  }

  /**
   * For each of the tight candidates that has one, a looser rung of its ladder among the others.
   */
  Map<Integer, Integer> looserRungs(BitSet tight, BitSet others) {
    Map<Integer, Integer> looser = new HashMap<>();
    for (IntFunction<Optional<Place>> places :
        List.<IntFunction<Optional<Place>>>of(this::inFamily, this::asWritten)) {
      Map<Object, Tightest> rungs = new HashMap<>();
      others.stream()
          .forEach(
              id ->
                  places
                      .apply(id)
                      .ifPresent(
                          place -> rungs.put(place.ladder(), new Tightest(id, place.looseness()))));
      for (int id = tight.nextSetBit(0);
          id >= 0 && !rungs.isEmpty();
          id = tight.nextSetBit(id + 1)) {
        Optional<Place> place = places.apply(id);
        Tightest rung = place.isPresent() ? rungs.get(place.get().ladder()) : null;
        if (rung != null && rung.looseness() >= place.get().looseness()) {
          looser.putIfAbsent(id, rung.candidate());
        }
      }
    }
    return looser;
  }

  private Optional<Place> inFamily(int candidate) {
    return problem
        .candidates()
        .get(candidate)
        .rung()
        .map(rung -> new Place(rung.ladder(), rung.looseness()));
  }

  /** For bounds that no one family holds, such as those of separate entries or on symbols. */
  private Optional<Place> asWritten(int candidate) {
    List<Part> parts = problem.candidates().get(candidate).constraint().parts();
    if (parts.size() > 1) {
      return Optional.empty();
    }
    return thresholds
        .of(parts.get(0).relation())
        .filter(each -> each.written() && each.comparison().needsOrder())
        .map(
            each -> {
              boolean fromAbove = each.comparison().test(0, 1);
              return new Place(
                  new Bounded(thresholds.quantityOf(parts.get(0)).orElseThrow(), fromAbove),
                  (fromAbove ? each.limit() : -each.limit())
                      - (each.comparison().test(0, 0) ? 0 : 1));
            });
  }
}
