package dev.acq.learner.reduce;

import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.core.problem.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Drops each candidate whose parts forbid nothing that is not forbidden anyway, by the remaining
 * parts on the same variables or by parts on some of them. The weakest candidates go first.
 */
final class Subsumption {
  /** Up to this arity every subset of a scope is looked at; beyond it, single variables. */
  private static final int MAX_SUBSET_ARITY = 4;

  private static final int GIVEN = -1;
  private static final long[] NOTHING = {};

  /** A part, and what it forbids in terms that are comparable within its group. */
  private static final class Entry {
    private final Part part;
    private final int candidate;
    private final Group group;
    private long[] forbidden = {1};

    Entry(Part part, int candidate, Group group) {
      this.part = part;
      this.candidate = candidate;
      this.group = group;
    }
  }

  /** Parts on one scope; if that is too large for tables, on one quantity, or else equal parts. */
  private static final class Group {
    private final List<Entry> entries = new ArrayList<>();
    private long[] forbiddenWithin = NOTHING;
  }

  private record Trial(int candidate, List<Entry> entries, long strength) {}

  private final Tables tables = new Tables();
  private final Map<Object, Group> groups = new LinkedHashMap<>();

  private Subsumption() {}

  static BitSet needed(Problem problem, BitSet network, BitSet fixed, Cancellation cancellation) {
    Subsumption subsumption = new Subsumption();
    problem.givens().forEach(given -> subsumption.add(given.constraint(), GIVEN));
    List<List<Entry>> candidates = new ArrayList<>();
    for (int id = network.nextSetBit(0); id >= 0; id = network.nextSetBit(id + 1)) {
      cancellation.check();
      candidates.add(subsumption.add(problem.candidates().get(id).constraint(), id));
    }
    for (Group group : subsumption.groups.values()) {
      cancellation.check();
      subsumption.tabulate(group);
    }
    BitSet kept = (BitSet) network.clone();
    for (Trial trial : weakestFirst(candidates, fixed)) {
      cancellation.check();
      kept.clear(trial.candidate());
      kept.set(trial.candidate(), !trial.entries().stream().allMatch(e -> isImplied(e, kept)));
    }
    return kept;
  }

  /** Of equals, the open and the later written go first. Families outlast their single parts. */
  private static List<Trial> weakestFirst(List<List<Entry>> candidates, BitSet fixed) {
    List<Trial> trials = new ArrayList<>();
    for (List<Entry> entries : candidates) {
      long strength = 0;
      for (Entry entry : entries) {
        for (long word : entry.forbidden) {
          strength += Long.bitCount(word);
        }
      }
      trials.add(new Trial(entries.get(0).candidate, entries, strength));
    }
    trials.sort(
        Comparator.comparingInt((Trial trial) -> trial.entries().size())
            .thenComparingLong(Trial::strength)
            .thenComparing(trial -> fixed.get(trial.candidate()))
            .thenComparingInt(trial -> -trial.candidate()));
    return trials;
  }

  private List<Entry> add(Constraint constraint, int candidate) {
    List<Entry> entries = new ArrayList<>(constraint.parts().size());
    for (Part part : constraint.parts()) {
      Group group = groups.computeIfAbsent(keyOf(part), key -> new Group());
      Entry entry = new Entry(part, candidate, group);
      group.entries.add(entry);
      entries.add(entry);
    }
    return entries;
  }

  private static Object keyOf(Part part) {
    return Tables.has(part.relation())
        ? new Scope(part.scope())
        : Thresholds.of(part).<Object>map(Thresholds.Threshold::quantity).orElse(part);
  }

  private void tabulate(Group group) {
    Part first = group.entries.get(0).part;
    if (Tables.has(first.relation())) {
      group.entries.forEach(entry -> entry.forbidden = tables.forbiddenBy(entry.part.relation()));
      group.forbiddenWithin = forbiddenWithin(first);
    } else if (!(keyOf(first) instanceof Part)) {
      List<long[]> forbidden =
          Thresholds.forbiddenBy(
              group.entries.stream().map(e -> Thresholds.of(e.part).orElseThrow()).toList());
      for (int i = 0; i < forbidden.size(); i++) {
        group.entries.get(i).forbidden = forbidden.get(i);
      }
    }
  }

  /** Dropped parts count too: by induction on the arity, what remains implies them. */
  private long[] forbiddenWithin(Part host) {
    BitSet forbidden = new BitSet();
    for (int[] subset : subsets(host.scope())) {
      Group inner = groups.get(new Scope(subset));
      for (Entry entry : inner == null ? List.<Entry>of() : inner.entries) {
        forbidden.or(BitSet.valueOf(tables.within(host, entry.part)));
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
      int chosen = mask;
      subsets.add(
          IntStream.range(0, scope.length)
              .filter(slot -> (chosen >> slot & 1) == 1)
              .map(slot -> scope[slot])
              .toArray());
    }
    return subsets;
  }

  private static boolean isImplied(Entry entry, BitSet kept) {
    List<Entry> others = entry.group.entries;
    for (int word = 0; word < entry.forbidden.length; word++) {
      long alone = entry.forbidden[word] & ~wordOf(entry.group.forbiddenWithin, word);
      for (int i = 0; i < others.size() && alone != 0; i++) {
        Entry other = others.get(i);
        if (other.candidate == GIVEN || kept.get(other.candidate)) {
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
