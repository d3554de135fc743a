package dev.acq.predictor.discovery;

import dev.acq.predictor.mining.Column;
import dev.acq.predictor.rules.Dependency;
import dev.acq.predictor.rules.TableRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the columns, and pairs of columns, that determine others. A sample of rows that agree in
 * them rules out nearly all, and only the rest are counted in full.
 */
final class DependencySearch {
  private static final int SAMPLED_PAIRS = 200;

  /** A measurement with more values than this is no key: equal ones are coincidences. */
  private static final int MOST_MEASURED_VALUES = 12;

  /** The most dependencies of each length that are counted in full. */
  private static final int MOST_COUNTED = 3_000;

  /** A pair, and what it determines, lie within so many columns of the first of them. */
  private static final int PAIRED_WITHIN = 120;

  private record Lead(List<Column> key, Column target, double disagreement) {
    long groups() {
      return key.stream().mapToLong(Column::size).reduce(1, (a, b) -> a * b);
    }
  }

  private final TableProfile table;
  private final List<Column> targets;
  private final List<Column> keys;
  private final int[] left = new int[SAMPLED_PAIRS];
  private final int[] right = new int[SAMPLED_PAIRS];

  DependencySearch(TableProfile table) {
    this.table = table;
    this.targets = table.varying();
    this.keys =
        targets.stream()
            .filter(
                each -> each.size() <= MOST_MEASURED_VALUES || !table.quantity(each).isMeasured())
            .toList();
  }

  /** Those with one determinant, even where they follow from each other. */
  List<TableRule> singles() {
    List<Lead> leads = new ArrayList<>();
    for (Column key : keys) {
      trim(leads);
      screen(new Partition(List.of(key), table.shuffled), key, leads);
    }
    List<TableRule> found = new ArrayList<>();
    trim(leads);
    for (Lead lead : leads) {
      tally(lead.key(), lead.target())
          .rule((double) keys.size() * targets.size())
          .ifPresent(found::add);
    }
    return found.stream().filter(rule -> holdsBeyondCopies(rule, found)).toList();
  }

  /**
   * Where one key, such as a customer, determines all columns of a dependency, its rows are copies
   * of one fact. The dependency must then be no chance among one row for each key.
   */
  private boolean holdsBeyondCopies(TableRule rule, List<TableRule> known) {
    List<Integer> inputs = rule.claim().inputs();
    Map<Integer, List<TableRule>> byKey =
        known.stream()
            .filter(each -> each.claim() instanceof Dependency && each.scope().length == 2)
            .filter(each -> each.target() == rule.target() || inputs.contains(each.target()))
            .collect(
                Collectors.groupingBy(each -> each.scope()[0], TreeMap::new, Collectors.toList()));
    for (var entry : byKey.entrySet()) {
      int key = entry.getKey();
      boolean equivalent =
          known.stream()
              .anyMatch(each -> each.target() == key && each.claim().inputs().equals(inputs));
      if (entry.getValue().size() > inputs.size() && !equivalent) {
        Partition partition =
            new Partition(
                inputs.stream().map(table.columns::get).toList(),
                representatives(table.columns.get(key), entry.getValue()));
        if (new DependencyTally(table, partition, table.columns.get(rule.target())).evidence()
            < Significance.needed(keys.size())) {
          return false;
        }
      }
    }
    return true;
  }

  /** For each value of a key, a row that obeys these rules. */
  private int[] representatives(Column key, List<TableRule> rules) {
    BitSet seen = new BitSet();
    IntStream.Builder chosen = IntStream.builder();
    for (int row : table.shuffled) {
      int code = key.code(row);
      if (code != Column.NONE
          && !seen.get(code)
          && rules.stream()
              .allMatch(
                  each ->
                      each.solve(table.rows[row], each.target())
                          == table.rows[row][each.target()])) {
        seen.set(code);
        chosen.add(row);
      }
    }
    return chosen.build().toArray();
  }

  /** Those with two determinants that do not follow from the known rules or from each other. */
  List<TableRule> pairs(List<TableRule> known) {
    List<Lead> leads = new ArrayList<>();
    List<BitSet> implied =
        keys.stream().map(key -> Closure.of(List.of(key.variable()), known)).toList();
    for (int i = 0; i < keys.size(); i++) {
      trim(leads);
      Partition byFirst = new Partition(List.of(keys.get(i)), table.shuffled);
      for (int j = i + 1; j < Math.min(keys.size(), i + 1 + PAIRED_WITHIN); j++) {
        BitSet byOne = implied.get(i);
        BitSet byOther = implied.get(j);
        if (!byOne.get(keys.get(j).variable()) && !byOther.get(keys.get(i).variable())) {
          int before = leads.size();
          screen(byFirst, keys.get(j), leads);
          leads
              .subList(before, leads.size())
              .removeIf(
                  lead ->
                      byOne.get(lead.target().variable()) || byOther.get(lead.target().variable()));
        }
      }
    }
    double hypotheses = keys.size() * (keys.size() - 1.0) / 2 * targets.size();
    List<TableRule> all = new ArrayList<>(known);
    trim(leads);
    leads.sort(Comparator.comparingLong(Lead::groups));
    for (Lead lead : leads) {
      List<Integer> inputs = lead.key().stream().map(Column::variable).toList();
      if (!Closure.of(inputs, all).get(lead.target().variable())) {
        DependencyTally both = tally(lead.key(), lead.target());
        both.rule(hypotheses)
            .filter(rule -> needsBoth(both, lead, hypotheses) && holdsBeyondCopies(rule, known))
            .ifPresent(all::add);
      }
    }
    return all.subList(known.size(), all.size());
  }

  private boolean needsBoth(DependencyTally both, Lead lead, double hypotheses) {
    return lead.key().stream()
        .map(one -> tally(List.of(one), lead.target()))
        .mapToDouble(alone -> (double) alone.failures() / alone.tests())
        .allMatch(
            rate ->
                2 * both.failures() < rate * both.tests()
                    && Significance.divergence(both.failures(), both.tests(), rate)
                        > Significance.needed(hypotheses));
  }

  private DependencyTally tally(List<Column> key, Column target) {
    table.cancellation.check();
    return new DependencyTally(table, new Partition(key, table.shuffled), target);
  }

  private static void trim(List<Lead> leads) {
    if (leads.size() > MOST_COUNTED) {
      leads.sort(
          Comparator.comparingDouble(lead -> lead.disagreement() / lead.target().impurity()));
      leads.subList(MOST_COUNTED, leads.size()).clear();
    }
  }

  /**
   * Adds the targets in which rows seldom differ if they agree in both columns, which may be one.
   */
  private void screen(Partition byFirst, Column second, List<Lead> leads) {
    table.cancellation.check();
    Column first = byFirst.columns.get(0);
    List<Column> key =
        first.variable() == second.variable() ? List.of(first) : List.of(first, second);
    int pairs = samplePairs(byFirst, second);
    for (Column target : targets) {
      if (key.contains(target)
          || (key.size() > 1 && Math.abs(target.variable() - first.variable()) > PAIRED_WITHIN)) {
        continue;
      }
      // Two rows give two chances of an error. One key must also find the few rows that stand out.
      double most = Math.min(0.45, 0.5 * target.impurity()) + (key.size() == 1 ? 0.15 : 0);
      int compared = 0;
      int differing = 0;
      for (int i = 0; i < pairs && differing <= most * pairs; i++) {
        int one = target.code(left[i]);
        int other = target.code(right[i]);
        if (one != Column.NONE && other != Column.NONE) {
          compared++;
          differing += one == other ? 0 : 1;
        }
      }
      if (compared > 0 && differing <= most * compared) {
        leads.add(new Lead(key, target, (differing + 1.0) / compared));
      }
    }
  }

  /** Fills {@link #left} and {@link #right} from each group by its size, and returns how far. */
  private int samplePairs(Partition byFirst, Column second) {
    int[] latest = new int[second.size()];
    Arrays.fill(latest, -1);
    int pairs = 0;
    for (int group = 0; group < byFirst.groups(); group++) {
      int start = byFirst.start(group);
      long due = (long) SAMPLED_PAIRS * byFirst.end(group) / byFirst.rows.length;
      for (int i = start; i < byFirst.end(group) && pairs < due; i++) {
        int code = second.code(byFirst.rows[i]);
        if (code != Column.NONE) {
          if (latest[code] >= start) {
            left[pairs] = byFirst.rows[latest[code]];
            right[pairs++] = byFirst.rows[i];
          }
          latest[code] = i;
        }
      }
    }
    return pairs;
  }
}
