package dev.acq.patterns.library;

import dev.acq.patterns.Probe;
import java.util.List;
import java.util.stream.IntStream;

/** A probe with one place, which depends on all that some others do. */
abstract class WholePlanProbe implements Probe {
  private final List<Probe> parts;
  private final List<Integer> more;

  WholePlanProbe(List<Probe> parts, List<Integer> more) {
    this.parts = parts;
    this.more = more;
  }

  @Override
  public int places() {
    return 1;
  }

  @Override
  public int[] variables(int place) {
    IntStream ofParts =
        parts.stream()
            .flatMapToInt(
                part ->
                    IntStream.range(0, part.places())
                        .flatMap(at -> IntStream.of(part.variables(at))));
    return IntStream.concat(more.stream().mapToInt(each -> each), ofParts).distinct().toArray();
  }
}
