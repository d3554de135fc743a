package dev.acq.patterns.places;

import dev.acq.patterns.instances.Axis;
import dev.acq.patterns.instances.Declaration;
import java.util.Set;

/** What sentences call the indices of an array. */
public final class Nouns {
  private Nouns() {}

  /** One index along an axis: {@code Nurse}, {@code day}, {@code row}. */
  public static String of(Declaration array, int axis) {
    Axis set = array.axes().get(axis);
    if (set.kind() == Axis.Kind.DATES) {
      return "day";
    }
    return set.name()
        .orElse(
            switch (array.rank()) {
              case 1 -> "cell";
              case 2 -> axis == 0 ? "row" : "column";
              default -> "index " + (axis + 1);
            });
  }

  /** Users' own names are not inflected, since they may be in any language. */
  public static String plural(String noun) {
    return Set.of("day", "cell", "row", "column", "pair").contains(noun) ? noun + "s" : noun;
  }
}
