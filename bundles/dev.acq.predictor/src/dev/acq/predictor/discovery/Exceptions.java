package dev.acq.predictor.discovery;

import dev.acq.predictor.conjectures.Condition;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.rules.Claim;
import dev.acq.predictor.rules.Compliance;
import dev.acq.predictor.rules.TableRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether the rows that break a claim are errors. Errors strike at random, so exceptions
 * that gather where another column meets some condition are part of how the table works.
 */
final class Exceptions {
  private static final int MOST_EXEMPTIONS = 2;

  /** A condition exempts from a rule where at least this share of its rows break it. */
  private static final double LEAST_FAILING = 0.25;

  /** The share of the rows that exemptions may take. */
  private static final double MOST_EXEMPT = 0.4;

  /** Rarer values of a rule's own inputs may be the very errors, such as a slipped point. */
  private static final double LEAST_OWN_SHARE = 0.05;

  private record Cluster(Condition condition, int exceptions, double share, double evidence) {}

  private final TableProfile table;
  private final Claim claim;
  private final IntPredicate slips;
  private final List<Condition> exemptions = new ArrayList<>();
  private final BitSet subject = new BitSet();
  private final BitSet broken = new BitSet();
  private int[] exceptions = {};
  private int unexplained;

  /**
   * Checks every row.
   *
   * @param slips the rows that are plainly misspelt, and so say nothing against the claim
   */
  Exceptions(TableProfile table, Claim claim, IntPredicate slips) {
    this.table = table;
    this.claim = claim;
    this.slips = slips;
    count();
  }

  Exceptions(TableProfile table, Claim claim) {
    this(table, claim, row -> false);
  }

  private void count() {
    table.cancellation.check();
    TableRule rule = new TableRule(claim, exemptions, 0, List.of());
    for (int row = 0; row < table.rows.length; row++) {
      Compliance verdict = rule.check(table.rows[row]);
      subject.set(row, verdict != Compliance.SILENT);
      broken.set(row, verdict == Compliance.BROKEN);
    }
    exceptions = broken.stream().toArray();
    unexplained = (int) broken.stream().filter(slips.negate()).count();
  }

  /** The rows that the claim is not silent about. The set must not be changed. */
  BitSet subject() {
    return subject;
  }

  /** The rows that break it. The set must not be changed. */
  BitSet broken() {
    return broken;
  }

  /** The share of its rows that break it and are not plainly misspelt, plus a standard error. */
  double rate() {
    return (unexplained + Math.sqrt(unexplained)) / Math.max(1.0, subject.cardinality());
  }

  /** The log-likelihood ratio of the claim against a target that takes its values by chance. */
  double evidence() {
    Column target = table.columns.get(claim.target());
    double errorRate = (unexplained + 1.0) / (subject.cardinality() + 2);
    double spelledRight = 1 - (broken.cardinality() - unexplained) / (subject.cardinality() + 1.0);
    int[] holding = new int[target.size()];
    subject.stream().filter(row -> !broken.get(row)).forEach(row -> holding[target.code(row)]++);
    double evidence = unexplained * Significance.ofRow(false, 1, errorRate);
    for (int code = 0; code < holding.length; code++) {
      evidence +=
          holding[code]
              * Significance.ofRow(true, Math.min(1, target.share(code) / spelledRight), errorRate);
    }
    return evidence;
  }

  /**
   * Exempts the rows where exceptions gather, and tells whether the rest are spread as errors are.
   *
   * @param impurity the chance that a row breaks the claim by chance. Where that is low, the claim
   *     is too weak to stand with exemptions
   */
  boolean areScattered(double impurity) {
    int before = subject.cardinality();
    for (Cluster cluster = densest(); cluster != null; cluster = densest()) {
      double inside = cluster.exceptions() / cluster.share();
      if (impurity < Significance.MANY_VALUES) {
        // A value that is copied from another row is more often wrong where the right one is rare.
        double outside = (exceptions.length - cluster.exceptions() + 1) / (1 - cluster.share());
        return inside * impurity < 3 * outside;
      }
      if (inside < LEAST_FAILING * subject.cardinality()) {
        return true;
      }
      exemptions.add(cluster.condition());
      count();
      if (exemptions.size() > MOST_EXEMPTIONS
          || subject.cardinality() < (1 - MOST_EXEMPT) * before) {
        return false;
      }
    }
    return true;
  }

  /** Whether the exceptions are {@link #areScattered scattered}, and few enough. */
  boolean areErrors(double impurity) {
    return areScattered(impurity)
        && rate() <= table.tolerated(Math.min(impurity, variety()), claim.inputs().size() + 1);
  }

  /** The rule, if its exceptions {@link #areErrors are errors}. */
  Optional<TableRule> asErrors(double impurity) {
    return areErrors(impurity) ? Optional.of(rule()) : Optional.empty();
  }

  /**
   * The chance that two exceptions in a number are off by different amounts. It is low where the
   * claim only gives the usual case, as for a delivery that mostly takes two days.
   */
  private double variety() {
    int target = claim.target();
    if (exceptions.length < 2 || !table.columns.get(target).isWide()) {
      return 1;
    }
    Map<Long, Long> counts =
        Arrays.stream(exceptions)
            .mapToObj(row -> (long) table.rows[row][target] - claim.solve(table.rows[row], target))
            .collect(Collectors.groupingBy(each -> each, Collectors.counting()));
    double alike = counts.values().stream().mapToDouble(count -> count * (count - 1.0)).sum();
    return Math.max(0.5, 1 - alike / exceptions.length / (exceptions.length - 1));
  }

  TableRule rule() {
    return new TableRule(
        claim, exemptions, subject.cardinality(), broken.stream().boxed().toList());
  }

  /** The condition under which exceptions are most surely more frequent than elsewhere. */
  private @Nullable Cluster densest() {
    if (exceptions.length < 2) {
      return null;
    }
    List<Column> columns = table.varying();
    double needed = Significance.needed(columns.stream().mapToInt(Column::size).sum());
    int[] all = subject.stream().toArray();
    // Against all rows a cluster can look denser than it is, but that spares counting most columns.
    double allowance = (double) all.length / table.rows.length;
    Cluster best = null;
    for (Column column : columns) {
      if (column.variable() != claim.target()
          && densest(column, column.counts(), table.rows.length, needed * allowance / 2) != null) {
        Cluster found = densest(column, column.count(all), all.length, needed);
        best = found != null && (best == null || found.evidence() > best.evidence()) ? found : best;
      }
    }
    return best;
  }

  private @Nullable Cluster densest(Column column, int[] counts, int rows, double needed) {
    int[] failing = column.count(exceptions);
    double least = claim.inputs().contains(column.variable()) ? LEAST_OWN_SHARE : 0;
    Cluster best = null;
    for (Condition.Kind kind : Condition.Kind.values()) {
      boolean bound = kind == Condition.Kind.AT_MOST || kind == Condition.Kind.AT_LEAST;
      if (bound
          ? !column.domain().isOrdered()
          : kind == Condition.Kind.OTHER_THAN && column.size() < 3) {
        continue;
      }
      int known = Arrays.stream(counts).sum();
      int knownFailing = Arrays.stream(failing).sum();
      int meeting = 0;
      int failed = 0;
      for (int i = 0; i < counts.length; i++) {
        int code = kind == Condition.Kind.AT_LEAST ? counts.length - 1 - i : i;
        boolean other = kind == Condition.Kind.OTHER_THAN;
        meeting = other ? known - counts[code] : (bound ? meeting : 0) + counts[code];
        failed = other ? knownFailing - failing[code] : (bound ? failed : 0) + failing[code];
        double share = (double) meeting / rows;
        if ((other ? share < 0.5 : failing[code] > 0)
            && share >= least
            && failed > Math.max(1, share * exceptions.length)) {
          double evidence = Significance.divergence(failed, exceptions.length, share);
          if (evidence > (best == null ? needed : best.evidence())) {
            best = new Cluster(column.condition(kind, code), failed, share, evidence);
          }
        }
      }
    }
    return best;
  }
}
