package dev.acq.learner.reduce;

import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.core.problem.Problem;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Drops each candidate whose parts forbid nothing that is not forbidden anyway, by the remaining
 * parts on the same variables or by parts on some of them. The weakest candidates go first.
 */
final class Subsumption {
  /** Up to this arity every subset of a scope is looked at; beyond it, single variables. */
  private static final int MAX_SUBSET_ARITY = 4;

  /** In place of a candidate, for a part that stays in any case. */
  private static final int CONTEXT = -1;

  /** A group whose tables would be larger in all is left as it is. */
  private static final long MAX_BITS = 200_000_000;

  private static final long[] NOTHING = {};
  private static final long[] ITSELF = {1};

  /**
   * A part, and what it forbids in terms that are comparable within its group. Entries are linked
   * and not listed, since there may be millions.
   */
  private static final class Entry {
    private final Part part;
    private final int candidate;
    private final Group group;
    private final @Nullable Entry nextInGroup;
    private final @Nullable Entry nextInCandidate;
    private long[] forbidden = ITSELF;

    Entry(Part part, int candidate, Group group, @Nullable Entry nextInCandidate) {
      this.part = part;
      this.candidate = candidate;
      this.group = group;
      this.nextInGroup = group.first;
      this.nextInCandidate = nextInCandidate;
    }
  }

  /** Parts on one scope; if that is too large for tables, on one quantity, or else equal parts. */
  private static final class Group {
    private @Nullable Entry first;
    private long[] forbiddenWithin = NOTHING;
    private boolean tooLarge;

    List<Entry> entries() {
      List<Entry> entries = new ArrayList<>();
      for (Entry entry = first; entry != null; entry = entry.nextInGroup) {
        entries.add(entry);
      }
      return entries;
    }
  }

  private record Strength(int parts, long tuples) {}

  private final Problem problem;
  private final Thresholds thresholds;
  private final Meter meter;
  private final ForbiddenTuples tables = new ForbiddenTuples();
  private final Map<Object, Group> groups = new LinkedHashMap<>();
  private final BitSet arities = new BitSet();

  /** With the givens and these candidates to rest on. */
  Subsumption(Problem problem, Thresholds thresholds, BitSet context, Meter meter) {
    this.problem = problem;
    this.thresholds = thresholds;
    this.meter = meter;
    problem.givens().forEach(given -> add(given.constraint(), CONTEXT));
    context.stream().forEach(id -> add(problem.candidates().get(id).constraint(), CONTEXT));
  }

  void dropImplied(BitSet kept) {
    List<Entry> candidates = new ArrayList<>(kept.cardinality());
    kept.stream().forEach(id -> candidates.add(add(problem.candidates().get(id).constraint(), id)));
    for (Map.Entry<Object, Group> group : groups.entrySet()) {
      tabulate(group.getKey(), group.getValue());
    }
    for (List<Entry> equals : weakestFirst(candidates)) {
      // Of equals, the later written go first.
      for (int i = equals.size() - 1; i >= 0 && meter.isRunning(); i--) {
        Entry entry = equals.get(i);
        int candidate = entry.candidate;
        while (entry != null && !entry.group.tooLarge && isImplied(entry, kept)) {
          entry = entry.nextInCandidate;
        }
        kept.set(candidate, entry != null);
      }
    }
  }

  /** Conjunctions outlast their single parts. */
  private static Collection<List<Entry>> weakestFirst(List<Entry> candidates) {
    Map<Strength, List<Entry>> byStrength =
        new TreeMap<>(Comparator.comparingInt(Strength::parts).thenComparingLong(Strength::tuples));
    for (Entry candidate : candidates) {
      int parts = 0;
      long tuples = 0;
      for (Entry entry = candidate; entry != null; entry = entry.nextInCandidate) {
        parts++;
        for (long word : entry.forbidden) {
          tuples += Long.bitCount(word);
        }
      }
      byStrength
          .computeIfAbsent(new Strength(parts, tuples), key -> new ArrayList<>())
          .add(candidate);
    }
    return byStrength.values();
  }

  /** Gives the entry from which all of the constraint's are linked. */
  private Entry add(Constraint constraint, int candidate) {
    Entry entry = null;
    for (Part part : constraint.parts()) {
      meter.tick(1);
      Group group = groups.computeIfAbsent(keyOf(part), key -> new Group());
      entry = new Entry(part, candidate, group, entry);
      group.first = entry;
      arities.set(part.scope().length);
    }
    return Objects.requireNonNull(entry);
  }

  private Object keyOf(Part part) {
    return ForbiddenTuples.has(part.relation())
        ? new ScopeKey(part.scope())
        : thresholds.quantityOf(part).<Object>map(key -> key).orElse(part);
  }

  private void tabulate(Object key, Group group) {
    List<Entry> entries = group.entries();
    long bits =
        entries.size()
            * (key instanceof ScopeKey
                ? entries.get(0).part.relation().tuples()
                : 3L * entries.size());
    if (bits > MAX_BITS || !meter.tick(key instanceof ScopeKey ? 1 : bits)) {
      group.tooLarge = true;
    } else if (key instanceof ScopeKey) {
      entries.forEach(entry -> entry.forbidden = tables.forbiddenBy(entry.part.relation()));
      group.forbiddenWithin = forbiddenWithin(entries.get(0).part);
    } else if (key instanceof Thresholds.Quantity) {

      List<long[]> forbidden =
          Thresholds.forbiddenBy(
              entries.stream()
                  .map(each -> thresholds.of(each.part.relation()).orElseThrow())
                  .toList());
      for (int i = 0; i < forbidden.size(); i++) {
        entries.get(i).forbidden = forbidden.get(i);
      }
    }
  }

  /** Dropped parts count too: by induction on the arity, what remains implies them. */
  private long[] forbiddenWithin(Part host) {
    if (arities.nextSetBit(0) == host.scope().length) {
      return NOTHING;
    }
    BitSet forbidden = new BitSet();
    for (int[] subset : subsets(host.scope())) {
      Group inner = groups.get(new ScopeKey(subset));
      for (Entry entry = inner == null ? null : inner.first;
          entry != null;
          entry = entry.nextInGroup) {
        long[] lifted = tables.within(host, entry.part);
        meter.tick(20 + lifted.length);
        forbidden.or(BitSet.valueOf(lifted));
      }
    }
    return forbidden.toLongArray();
  }

  private static List<int[]> subsets(int[] scope) {
    if (scope.length > MAX_SUBSET_ARITY) {
      return Arrays.stream(scope).mapToObj(variable -> new int[] {variable}).toList();
    }
    List<int[]> subsets = new ArrayList<>();
    for (int mask = 1; mask < (1 << scope.length) - 1; mask++) {
      int[] subset = new int[Integer.bitCount(mask)];
      for (int rest = mask, i = 0; rest != 0; rest &= rest - 1) {
        subset[i++] = scope[Integer.numberOfTrailingZeros(rest)];
      }
      subsets.add(subset);
    }
    return subsets;
  }

  private boolean isImplied(Entry entry, BitSet kept) {
    for (int word = 0; word < entry.forbidden.length; word++) {
      long alone = entry.forbidden[word] & ~wordOf(entry.group.forbiddenWithin, word);
      for (Entry other = entry.group.first;
          other != null && alone != 0;
          other = other.nextInGroup) {
        meter.tick(1);
        if (other.candidate == CONTEXT
            || (other.candidate != entry.candidate && kept.get(other.candidate))) {
          alone &= ~wordOf(other.forbidden, word);
        }
      }
      if (alone != 0) {
        return false;
      }
    }
    return true;
  }

  private static long wordOf(long[] words, int index) {
    return index < words.length ? words[index] : 0;
  }
}
