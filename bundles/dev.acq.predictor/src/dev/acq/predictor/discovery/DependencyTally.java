package dev.acq.predictor.discovery;

import dev.acq.predictor.mining.Column;
import dev.acq.predictor.rules.Dependency;
import dev.acq.predictor.rules.TableRule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Counts a target's values in each group of a partition, to judge whether they determine it. */
final class DependencyTally {
  /** The share of the rows that must repeat an earlier row's key, or nothing is put to the test. */
  private static final double LEAST_REPEATS = 0.1;

  /** The share of the rows that may lie in groups with a second value that is no error. */
  private static final double MOST_MIXED = 0.2;

  /** A second value is no error if chance would repeat one that often in so few tables. */
  private static final double COINCIDENCE = 0.01;

  private static final int MOST_RANGE_CHANGES = 5;

  /** A group's commonest value, and its runner-up. */
  private record Count(int group, int rows, int top, int hits, int second, int seconds) {
    boolean isDecided() {
      return 2 * hits > rows;
    }
  }

  private final TableProfile table;
  private final Partition partition;
  private final Column target;
  private final List<Count> counts = new ArrayList<>();
  private final BitSet slips = new BitSet();
  private final int[] exceptionsByCode;
  private int rows;
  private int exceptions;

  DependencyTally(TableProfile table, Partition partition, Column target) {
    this.table = table;
    this.partition = partition;
    this.target = target;
    this.exceptionsByCode = new int[target.size()];
    int[] scratch = new int[target.size()];
    for (int group = 0; group < partition.groups(); group++) {
      count(group, scratch);
    }
    BitSet usual = new BitSet();
    counts.stream().filter(each -> each.hits() > 1).forEach(each -> usual.set(each.top()));
    counts.stream().filter(each -> each.hits() < each.rows()).forEach(each -> sort(each, usual));
  }

  private void count(int group, int[] scratch) {
    int size = 0;
    for (int i = partition.start(group); i < partition.end(group); i++) {
      int code = target.code(partition.rows[i]);
      if (code != Column.NONE) {
        scratch[code]++;
        size++;
      }
    }
    int top = 0;
    int hits = 0;
    int second = 0;
    int seconds = 0;
    for (int i = partition.start(group); i < partition.end(group); i++) {
      int code = target.code(partition.rows[i]);
      if (code == Column.NONE) {
        continue;
      }
      if (scratch[code] > hits) {
        second = top;
        seconds = hits;
        top = code;
        hits = scratch[code];
      } else if (scratch[code] > seconds) {
        second = code;
        seconds = scratch[code];
      }
      scratch[code] = 0;
    }
    if (size > 0) {
      counts.add(new Count(group, size, top, hits, second, seconds));
      rows += size;
    }
  }

  /** Parts a group's other values into slips, which no group has as its own, and exceptions. */
  private void sort(Count count, BitSet usual) {
    for (int i = partition.start(count.group()); i < partition.end(count.group()); i++) {
      int row = partition.rows[i];
      int code = target.code(row);
      if (code == Column.NONE || code == count.top()) {
        continue;
      }
      if (count.isDecided() && !usual.get(code) && table.looksLike(target, code, count.top())) {
        slips.set(row);
      } else {
        exceptionsByCode[code]++;
        exceptions++;
      }
    }
  }

  /** The rows that could have contradicted the dependency: all but one of each group. */
  int tests() {
    return rows - counts.size();
  }

  /** How many of those did, slips aside. */
  int failures() {
    return exceptions;
  }

  /** The dependency, unless chance explains it or its exceptions are no errors. */
  Optional<TableRule> rule(double hypotheses) {
    if (tests() < LEAST_REPEATS * rows || goesByRanges()) {
      return Optional.empty();
    }
    List<Count> kept = counts.stream().filter(each -> !isMixed(each)).toList();
    int keptRows = kept.stream().mapToInt(Count::rows).sum();
    int failures = kept.stream().mapToInt(each -> each.rows() - each.hits()).sum();
    // Among the few rows of a small group, a disagreement is an exception although it has no side.
    double rate = (failures - slips.cardinality()) / Math.max(1.0, keptRows - kept.size());
    if (keptRows < (1 - MOST_MIXED) * rows
        || rate > 1.5 * table.tolerated(target.impurity(), partition.columns.size() + 1)
        || evidence() < Significance.needed(hypotheses)) {
      return Optional.empty();
    }
    Column first = partition.columns.get(0);
    Column last = partition.columns.get(partition.columns.size() - 1);
    List<Dependency.Group> groups = new ArrayList<>();
    for (Count each : kept) {
      int[] row = table.rows[partition.rows[partition.start(each.group())]];
      if (each.isDecided()) {
        long key = Dependency.key(row[first.variable()], row[last.variable()]);
        groups.add(new Dependency.Group(key, target.value(each.top()), each.hits(), each.rows()));
      }
    }
    // A new group may be the first to be mixed, however well the others agree.
    long tested = counts.stream().filter(each -> each.rows() > 1).count();
    double unreliability =
        (exceptions + slips.cardinality()) / (double) tests() + 0.5 / (tested + 1);
    Dependency claim =
        new Dependency(partition.variables(), target.variable(), groups, unreliability);
    return new Exceptions(table, claim, slips::get).asErrors(target.impurity());
  }

  /** Such a target is for {@link ThresholdSearch} to judge, which tells a limit from an overlap. */
  private boolean goesByRanges() {
    long changes =
        IntStream.range(1, counts.size())
            .filter(i -> counts.get(i).top() != counts.get(i - 1).top())
            .count();
    return partition.columns.size() == 1
        && partition.columns.get(0).isWide()
        && exceptions > 0
        && changes <= MOST_RANGE_CHANGES;
  }

  /** Whether a group repeats a second value more often than errors would, as after a new price. */
  private boolean isMixed(Count count) {
    int alike = exceptionsByCode[count.second()] - count.seconds();
    if (count.seconds() < 2 || alike < 0) {
      return false;
    }
    int elsewhere = Math.max(0, exceptions - (count.rows() - count.hits()));
    double errorRate = (elsewhere + 1.0) / (rows - count.rows() + 2);
    double rivalShare = target.share(count.second()) / (1 - target.share(count.top()));
    double expected = count.rows() * errorRate * Math.max(rivalShare, alike / (elsewhere + 2.0));
    double repeats = elsewhere + 1;
    for (int more = 2; more <= count.seconds(); more++) {
      repeats *= expected / more;
    }
    return count.seconds() > expected && repeats < COINCIDENCE;
  }

  /**
   * The log-likelihood ratio of "each group draws one value, and each row errs at some rate"
   * against "each row draws its own".
   */
  double evidence() {
    double spelledRight = 1 - (double) slips.cardinality() / rows;
    double errorRate = (exceptions + 1.0) / (tests() + 2);
    double evidence = exceptions * Significance.ofRow(false, 1, errorRate);
    for (Count each : counts) {
      if (each.rows() > 1) {
        double chance = Math.min(1, target.share(each.top()) / spelledRight);
        evidence +=
            StrictMath.log(chance) + each.hits() * Significance.ofRow(true, chance, errorRate);
      }
    }
    return evidence;
  }
}
