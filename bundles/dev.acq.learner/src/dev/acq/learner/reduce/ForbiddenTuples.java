package dev.acq.learner.reduce;

import dev.acq.core.Domain;
import dev.acq.core.constraint.Part;
import dev.acq.core.constraint.Relation;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The tuples that tabulated relations forbid, as the words of a bit set. Callers share them. */
final class ForbiddenTuples {
  /** Tuples to visit for {@link #within} before it gives up, which only keeps more members. */
  private static final long MAX_LIFTED_TUPLES = 20_000_000;

  private static final long[] NOTHING = {};

  private record Lifting(Relation relation, List<Domain> domains, List<Integer> slots) {}

  private final Map<Relation, long[]> forbidden = new HashMap<>();
  private final Map<Lifting, long[]> lifted = new HashMap<>();
  private long liftedTuples;

  static boolean has(Relation relation) {
    return relation.tuples() <= Relation.TABLE_LIMIT;
  }

  long[] forbiddenBy(Relation relation) {
    return forbidden.computeIfAbsent(
        relation,
        key -> {
          BitSet tuples = key.table().orElseThrow();
          tuples.flip(0, (int) key.tuples());
          return tuples.toLongArray();
        });
  }

  /** Tuples of the host's scope that a part on some of its variables forbids. */
  long[] within(Part host, Part inner) {
    List<Integer> slots =
        Arrays.stream(inner.scope()).mapToObj(v -> Arrays.binarySearch(host.scope(), v)).toList();
    return lifted.computeIfAbsent(
        new Lifting(inner.relation(), host.relation().domains(), slots),
        lifting -> lift(lifting, (int) host.relation().tuples()));
  }

  private long[] lift(Lifting lifting, int tuples) {
    liftedTuples += tuples;
    if (liftedTuples > MAX_LIFTED_TUPLES) {
      return NOTHING;
    }
    int[] slots = lifting.slots().stream().mapToInt(Integer::intValue).toArray();
    int[] values = new int[lifting.domains().size()];
    BitSet result = new BitSet(tuples);
    for (int tuple = 0; tuple < tuples; tuple++) {
      int rest = tuple;
      for (int slot = values.length - 1; slot >= 0; slot--) {
        Domain domain = lifting.domains().get(slot);
        values[slot] = domain.value(rest % domain.size());
        rest /= domain.size();
      }
      result.set(tuple, !lifting.relation().holds(values, slots));
    }
    return result.toLongArray();
  }
}
