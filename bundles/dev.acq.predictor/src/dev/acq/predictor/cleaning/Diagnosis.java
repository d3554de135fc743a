package dev.acq.predictor.cleaning;

import dev.acq.core.Assignment;
import dev.acq.predictor.discovery.Closure;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.rules.Compliance;
import dev.acq.predictor.rules.Dependency;
import dev.acq.predictor.rules.Order;
import dev.acq.predictor.rules.RuleUse;
import dev.acq.predictor.rules.TableRule;
import dev.acq.predictor.rules.TableRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Explains why one row breaks rules. Again and again it changes the cell that mends most rules,
 * less those that it breaks; of equal changes it takes the likeliest error.
 */
final class Diagnosis {
  /** Of a variable with more keys or numbers to try, an even sample stands for all. */
  private static final int MOST_KEYS = 5_000;

  private static final int MOST_NUMBERS = 100;

  /** A cell with this share of the blame is named as another explanation. */
  private static final double LEAST_RIVAL = 0.15;

  /** A rule that no single change mends is reported only if it is as reliable as this. */
  private static final double RELIABLE = 0.97;

  private static final double UNEXPLAINED_CERTAINTY = 0.3;

  /**
   * A change that mends rules.
   *
   * @param solved whether a rule gave the value, or it was one of the column's that were tried
   * @param frequency the chance that a row has the value, or one of those that it stands for
   */
  private record Change(int variable, int value, int gain, boolean solved, double frequency) {}

  private final TableRules rules;
  private final ErrorModel errors;
  private final Derivation.Filter filter;
  private final Assignment written;
  private final int[] row;
  private final BitSet changed = new BitSet();
  private final List<Suspicion> suspicions = new ArrayList<>();

  Diagnosis(TableRules rules, ErrorModel errors, Derivation.Filter filter, Assignment written) {
    this.rules = rules;
    this.errors = errors;
    this.filter = filter;
    this.written = written;
    this.row = written.toArray();
  }

  /** Works out the blank cells, so that the rules which read them have a say. */
  Diagnosis complete() {
    Derivation.all(
            rules,
            Assignment.of(row),
            (variable, value) -> !changed.get(variable) && filter.allows(variable, value))
        .forEach((variable, derived) -> row[variable] = derived.value());
    return this;
  }

  Diagnosis explain() {
    for (List<TableRule> broken = broken(); !broken.isEmpty(); broken = broken()) {
      List<Change> best = bestChanges(broken);
      if (best.isEmpty()) {
        break;
      }
      blame(best, broken);
    }
    return this;
  }

  /** The cells blamed and the rules still broken. Of two diagnoses, the smaller is the better. */
  int size() {
    return suspicions.size() + broken().size();
  }

  /** With those for reliable rules that stay broken, as when a total follows its wrong price. */
  List<Suspicion> suspicions() {
    List<Suspicion> all = new ArrayList<>(suspicions);
    BitSet covered = (BitSet) changed.clone();
    for (TableRule rule : broken()) {
      if (Arrays.stream(rule.scope()).allMatch(each -> written.has(each) && !covered.get(each))
          && 1 - rule.errorRate() >= RELIABLE
          && rule.confidence(row) >= RELIABLE - 0.02) {
        int expected = rule.solve(row, rule.target());
        all.add(
            new Suspicion(
                rule.target(),
                expected == Assignment.MISSING ? OptionalInt.empty() : OptionalInt.of(expected),
                UNEXPLAINED_CERTAINTY,
                List.of(new RuleUse(rule, Assignment.of(row))),
                List.of()));
        Arrays.stream(rule.scope()).forEach(covered::set);
      }
    }
    return all;
  }

  private List<TableRule> broken() {
    return rules.all().stream().filter(rule -> rule.check(row) == Compliance.BROKEN).toList();
  }

  private List<Change> bestChanges(List<TableRule> broken) {
    Map<Integer, List<TableRule>> byVariable = new TreeMap<>();
    for (TableRule rule : broken) {
      for (int variable : rule.scope()) {
        if (!changed.get(variable)) {
          byVariable.computeIfAbsent(variable, key -> new ArrayList<>()).add(rule);
        }
      }
    }
    List<Change> best = new ArrayList<>();
    int gain = 1;
    for (var entry :
        byVariable.entrySet().stream()
            .sorted(Comparator.comparingInt(each -> -each.getValue().size()))
            .toList()) {
      if (entry.getValue().size() < gain) {
        break;
      }
      for (Change change : changes(entry.getKey(), entry.getValue(), gain)) {
        if (change.gain() > gain) {
          best.clear();
          gain = change.gain();
        }
        if (change.gain() == gain) {
          best.add(change);
        }
      }
    }
    return best;
  }

  private List<Change> changes(int variable, List<TableRule> broken, int leastGain) {
    Set<Integer> solved = new LinkedHashSet<>();
    broken.forEach(rule -> solved.add(rule.solve(row, variable)));
    solved.remove(Assignment.MISSING);
    List<Change> changes = new ArrayList<>();
    for (int value : solved) {
      int gain = gain(variable, value, broken, leastGain);
      if (gain >= leastGain) {
        changes.add(new Change(variable, value, gain, true, errors.frequency(variable, value)));
      }
    }
    Column column = errors.columns().get(variable);
    int stride =
        broken.stream().anyMatch(rule -> rule.claim() instanceof Dependency)
            ? 1 + column.size() / MOST_KEYS
            : 1 + column.size() / MOST_NUMBERS;
    for (int code = 0; solved.isEmpty() && code < column.size(); code += stride) {
      int gain = gain(variable, column.value(code), broken, leastGain);
      if (gain >= leastGain) {
        changes.add(
            new Change(variable, column.value(code), gain, false, stride * column.share(code)));
      }
    }
    return changes;
  }

  /** Exact only if it reaches the least gain. */
  private int gain(int variable, int value, List<TableRule> broken, int least) {
    int before = row[variable];
    row[variable] = value;
    int gain = broken.size();
    for (int i = 0; i < broken.size() && gain >= least; i++) {
      gain -= broken.get(i).check(row) == Compliance.HOLDS ? 0 : 1;
    }
    List<TableRule> others = rules.on(variable);
    for (int i = 0; i < others.size() && gain >= least; i++) {
      gain -=
          others.get(i).check(row) == Compliance.BROKEN && !broken.contains(others.get(i)) ? 1 : 0;
    }
    row[variable] = before;
    return gain >= least && !filter.allows(variable, value) ? 0 : gain;
  }

  /** Blames the likeliest of some equally good changes, and makes it. */
  private void blame(List<Change> changes, List<TableRule> broken) {
    Change first = changes.get(0);
    // Changes that mend other rules explain another error, and get their turn later.
    List<TableRule> atIssue = broken.stream().filter(rules.on(first.variable())::contains).toList();
    List<Change> rivals =
        changes.stream()
            .filter(each -> atIssue.stream().anyMatch(rules.on(each.variable())::contains))
            .toList();
    List<Integer> free = free(atIssue);
    Map<Change, Double> odds =
        rivals.stream().collect(Collectors.toMap(each -> each, each -> odds(each, free)));
    double total = rivals.stream().mapToDouble(each -> odds.getOrDefault(each, 0.0)).sum();
    Map<Integer, Double> shares = new TreeMap<>();
    rivals.forEach(
        each -> shares.merge(each.variable(), odds.getOrDefault(each, 0.0) / total, Double::sum));
    int variable =
        shares.entrySet().stream().max(Map.Entry.comparingByValue()).orElseThrow().getKey();
    Change best =
        rivals.stream()
            .filter(each -> each.variable() == variable)
            .max(Comparator.comparingDouble(each -> odds.getOrDefault(each, 0.0)))
            .orElseThrow();
    double share = odds.getOrDefault(best, 0.0) / total;
    double blame = shares.getOrDefault(variable, 0.0);
    List<TableRule> against = broken.stream().filter(rules.on(variable)::contains).toList();
    // Any of the numbers within a bound will do, so none of them is the expected one.
    boolean definite =
        share > 0.7 * blame
            && (best.solved()
                || (errors.columns().get(variable).size() < MOST_KEYS
                    && against.stream().anyMatch(rule -> rule.claim() instanceof Dependency)));
    if (written.has(variable)) {
      Assignment before = Assignment.of(row);
      suspicions.add(
          new Suspicion(
              variable,
              definite ? OptionalInt.of(best.value()) : OptionalInt.empty(),
              (definite ? share : blame) * (1 - doubt(against)),
              against.stream()
                  .sorted(Comparator.comparing(rule -> rule.claim() instanceof Order))
                  .map(rule -> new RuleUse(rule, before))
                  .toList(),
              shares.keySet().stream()
                  .filter(
                      each ->
                          each != variable
                              && written.has(each)
                              && shares.getOrDefault(each, 0.0) >= LEAST_RIVAL)
                  .toList()));
    }
    row[variable] = definite ? best.value() : Assignment.MISSING;
    changed.set(variable);
  }

  /** The chance that the row is a true exception to all of these rules. */
  private double doubt(List<TableRule> broken) {
    return broken.stream().mapToDouble(rule -> 1 - rule.confidence(row)).reduce(1, (a, b) -> a * b);
  }

  /** Some variables of these rules that determine the rest, and so carry the row's probability. */
  private static List<Integer> free(List<TableRule> broken) {
    List<Integer> free =
        broken.stream()
            .flatMap(rule -> Arrays.stream(rule.scope()).boxed())
            .distinct()
            .collect(Collectors.toList());
    for (TableRule rule : broken) {
      List<Integer> others = free.stream().filter(each -> each != rule.target()).toList();
      if (Closure.of(others, broken).get(rule.target())) {
        free.retainAll(others);
      }
    }
    return free;
  }

  /** The chance, up to a constant, of the changed row and of the error that spoilt it. */
  private double odds(Change change, List<Integer> free) {
    double odds = errors.ofError(change.variable(), change.value(), row[change.variable()]);
    for (int variable : free) {
      odds *=
          variable == change.variable()
              ? change.frequency()
              : errors.frequency(variable, row[variable]);
    }
    return Math.max(odds, Double.MIN_NORMAL);
  }
}
