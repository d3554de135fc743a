package dev.acq.grounder.general;

import dev.acq.core.problem.Side;
import dev.acq.core.term.Bounds;
import dev.acq.grounder.instances.Copies;
import dev.acq.patterns.bounds.Ladder;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses the constant bounds of a ladder that become candidates. */
final class Rungs {
  private Rungs() {}

  /**
   * A long hole also has the rung that each negative just breaks, even if a positive excludes it: a
   * conflict and its repair are about that one. And a bound that no reading keeps matters where the
   * condition has another way to hold.
   */
  static List<Integer> of(Ladder ladder, Copies copies) {
    if (!(ladder.profile().statistic() instanceof Written own && own.hasHole())
        || ladder.constants().isEmpty()) {
      return ladder.constants();
    }
    Side side = ladder.side();
    IntStream broken =
        IntStream.range(0, ladder.profile().sample().negatives().size())
            .map(example -> ladder.profile().ofNegative(side, example))
            .filter(reading -> Math.abs((long) reading) <= Bounds.LIMIT)
            .map(reading -> reading - side.sign())
            .filter(bound -> side.excess(bound, ladder.constants().get(0)) > 0);
    Stream<Integer> beyond =
        copies.instances().stream()
                .anyMatch(each -> ((HoleProbe) own.on(each.instance())).holdsBeyond())
            ? Stream.of(ladder.constants().get(0) - side.sign())
            : Stream.empty();
    return Stream.of(beyond, ladder.constants().stream(), broken.boxed())
        .flatMap(each -> each)
        .distinct()
        .sorted(Comparator.comparingLong(bound -> (long) side.sign() * bound))
        .toList();
  }
}
