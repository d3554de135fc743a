package dev.acq.predictor.mining;

import dev.acq.predictor.conjectures.Condition;
import dev.acq.predictor.conjectures.MiningSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Chooses the conditions on one variable that conjectures are made of. */
final class Conditions {
  private final Column column;
  private final MiningSettings settings;
  private final int[] counts;
  private final int[] seen;
  private final List<Condition> chosen = new ArrayList<>();
  private boolean exhaustive = true;

  /**
   * @param hints further codes after which to bound the variable, asked for only where it has too
   *     many values to bound at each
   */
  private Conditions(
      Column column, int[] rows, MiningSettings settings, int named, Supplier<IntStream> hints) {
    this.column = column;
    this.settings = settings;
    this.counts = column.count(rows);
    this.seen = IntStream.range(0, counts.length).filter(code -> counts[code] > 0).toArray();
    boolean ordered = column.domain().isOrdered();
    int[] frequent = mostFrequent(ordered ? MiningLimits.NAMED_ORDERED_VALUES : named);
    Arrays.stream(frequent)
        .sorted()
        .forEach(code -> chosen.add(column.condition(Condition.Kind.AMONG, code)));
    addSets(frequent);
    if (ordered) {
      addBounds(hints);
    } else if (settings.negations()
        && seen.length > 2
        && seen.length <= MiningLimits.NEGATED_VALUES) {
      Arrays.stream(frequent)
          .sorted()
          .forEach(code -> chosen.add(column.condition(Condition.Kind.OTHER_THAN, code)));
    }
  }

  static Conditions forPremises(
      Column column, Covers covers, Target target, MiningSettings settings) {
    int affordable =
        Math.max(
            MiningLimits.NAMED_ORDERED_VALUES,
            MiningLimits.BITS_PER_VARIABLE / Math.max(1, target.size()));
    return new Conditions(
        column,
        target.rows(),
        settings,
        Math.min(MiningLimits.NAMED_VALUES, affordable),
        () -> Cuts.informative(column, covers, target));
  }

  static Conditions forConclusions(Column column, int[] rows, MiningSettings settings) {
    return new Conditions(column, rows, settings, MiningLimits.CONCLUDED_VALUES, IntStream::empty);
  }

  /** Single values first. */
  List<Condition> list() {
    return chosen;
  }

  boolean isExhaustive() {
    return exhaustive;
  }

  private int[] mostFrequent(int limit) {
    // A value that occurs once, as a name does, is of use only within a set.
    int fewest = settings.values() > 1 ? 1 : Math.min(2, settings.support());
    int least =
        column.isWide()
            ? Math.max(fewest, column.known() / MiningLimits.NAMED_ORDERED_VALUES)
            : fewest;
    int[] codes =
        Arrays.stream(seen)
            .filter(code -> counts[code] >= least)
            .boxed()
            .sorted(Comparator.comparingInt(code -> -counts[code]))
            .mapToInt(code -> code)
            .toArray();
    exhaustive &= codes.length <= limit;
    return Arrays.copyOf(codes, Math.min(limit, codes.length));
  }

  private void addSets(int[] frequent) {
    int room = MiningLimits.VALUE_SETS;
    List<int[]> sets = IntStream.range(0, frequent.length).mapToObj(i -> new int[] {i}).toList();
    for (int size = 2; size <= settings.values() && size < seen.length && !sets.isEmpty(); size++) {
      List<int[]> larger = new ArrayList<>();
      // By their rarest member, so that the limit spares the sets of frequent values.
      for (int added = 0; added < frequent.length && larger.size() <= room; added++) {
        for (int[] set : sets) {
          if (set[set.length - 1] < added) {
            larger.add(IntStream.concat(Arrays.stream(set), IntStream.of(added)).toArray());
          }
        }
      }
      exhaustive &= larger.size() <= room;
      sets = larger.subList(0, Math.min(room, larger.size()));
      room -= sets.size();
      for (int[] set : sets) {
        chosen.add(
            column.condition(
                Condition.Kind.AMONG, Arrays.stream(set).map(i -> frequent[i]).toArray()));
      }
    }
  }

  private void addBounds(Supplier<IntStream> hints) {
    if (seen.length <= 2) {
      return;
    }
    boolean everywhere = seen.length <= MiningLimits.BOUNDED_VALUES;
    exhaustive &= everywhere;
    Set<Integer> cuts =
        (everywhere ? Arrays.stream(seen) : IntStream.concat(Cuts.deciles(counts), hints.get()))
            .boxed()
            .collect(Collectors.toSet());
    // A bound that admits just one of the values seen is that value's own condition.
    for (int i = 0; i < seen.length - 1; i++) {
      if (cuts.contains(seen[i]) && i > 0) {
        chosen.add(column.condition(Condition.Kind.AT_MOST, seen[i]));
      }
      if (cuts.contains(seen[i]) && i < seen.length - 2) {
        chosen.add(column.condition(Condition.Kind.AT_LEAST, seen[i + 1]));
      }
    }
  }
}
