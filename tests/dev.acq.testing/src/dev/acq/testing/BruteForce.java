package dev.acq.testing;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What a small problem means, straight from the definitions. It shares no code with the learner, so
 * states and verdicts are the words that reports use.
 */
public final class BruteForce {
  private final Problem problem;
  private final List<Assignment> meetingGivens;
  private final BitSet alive = new BitSet();
  private final List<BitSet> clauses = new ArrayList<>();
  private final List<Integer> conflicts = new ArrayList<>();
  private final Set<GroundRule> rules = new LinkedHashSet<>();
  private final List<Assignment> solutions;

  public BruteForce(Problem problem) {
    this.problem = problem;
    meetingGivens =
        assignments(problem.vocabulary()).stream().filter(row -> !breaksGivens(row)).toList();
    alive.set(0, problem.candidates().size());
    problem.examples().stream()
        .filter(each -> each.label() == Label.POSITIVE)
        .forEach(each -> alive.andNot(violated(each.values())));
    for (int position = 0; position < problem.examples().size(); position++) {
      Example example = problem.examples().get(position);
      BitSet clause = violated(example.values());
      boolean teaches = example.label() == Label.NEGATIVE && !givensExplain(example.values());
      if (teaches && !clause.isEmpty()) {
        clauses.add(clause);
      } else if (teaches || (example.label() == Label.POSITIVE && breaksGivens(example.values()))) {
        conflicts.add(position);
      }
    }
    alive.stream()
        .forEach(
            id -> problem.rules().withPremise(id, alive, alive, Cancellation.NEVER, rules::add));
    solutions = meetingGivens.stream().filter(row -> !violatesSomeClause(row)).toList();
  }

  /** All complete assignments. */
  public static List<Assignment> assignments(Vocabulary vocabulary) {
    List<Assignment> rows = List.of(Assignment.of(Assignment.blank(vocabulary.size())));
    for (int index = 0; index < vocabulary.size(); index++) {
      int variable = index;
      rows =
          rows.stream()
              .flatMap(
                  row ->
                      vocabulary
                          .domain(variable)
                          .values()
                          .mapToObj(value -> row.with(variable, value)))
              .toList();
    }
    return rows;
  }

  /** All assignments, complete or not. */
  public static List<Assignment> partialAssignments(Vocabulary vocabulary) {
    Set<Assignment> rows = new LinkedHashSet<>(assignments(vocabulary));
    IntStream.range(0, vocabulary.size())
        .forEach(
            variable ->
                List.copyOf(rows).forEach(row -> rows.add(row.with(variable, Assignment.MISSING))));
    return List.copyOf(rows);
  }

  /** The candidates that are not excluded. */
  public BitSet alive() {
    return (BitSet) alive.clone();
  }

  /** The clauses that are not empty, in the order of their examples. */
  public List<BitSet> clauses() {
    return List.copyOf(clauses);
  }

  /** The positions of the examples in conflict. */
  public List<Integer> conflicts() {
    return List.copyOf(conflicts);
  }

  /** The ground rules that mention no excluded candidate. */
  public List<GroundRule> rules() {
    return List.copyOf(rules);
  }

  /** The complete assignments that solve some consistent network. */
  public List<Assignment> solutions() {
    return solutions;
  }

  /** The candidates that these values violate, less the excluded. */
  public BitSet violated(Assignment values) {
    BitSet violated = new BitSet();
    alive.stream()
        .filter(id -> problem.candidates().get(id).constraint().isViolatedBy(values))
        .forEach(violated::set);
    return violated;
  }

  public boolean givensExplain(Assignment values) {
    return meetingGivens.stream()
        .noneMatch(row -> values.assigned().allMatch(each -> row.get(each) == values.get(each)));
  }

  public BitSet fixed(Inference level) {
    BitSet fixed = new BitSet();
    if (level == Inference.ENTAILMENT && !solutions.isEmpty()) {
      fixed.or(alive);
      solutions.forEach(row -> fixed.andNot(violated(row)));
    } else if (level.includes(Inference.BACKBONE)) {
      alive.stream().filter(id -> !hasModelWithout(id, new BitSet())).forEach(fixed::set);
    } else {
      clauses.stream().filter(clause -> clause.cardinality() == 1).forEach(fixed::or);
    }
    return level == Inference.RULES ? closure(fixed) : fixed;
  }

  /** {@code collapsed}, {@code unsatisfiable}, {@code converged} or {@code open}. */
  public String state(Inference level) {
    if (!conflicts.isEmpty()) {
      return "collapsed";
    } else if (level == Inference.ENTAILMENT && solutions.isEmpty()) {
      return "unsatisfiable";
    }
    return fixed(level).equals(alive) ? "converged" : "open";
  }

  /**
   * {@code positive}, {@code negative} or {@code unknown}, given the {@link #fixed} candidates of
   * some level.
   */
  public String verdict(Assignment values, BitSet fixed) {
    if (givensExplain(values) || violatesSomeClause(values) || violated(values).intersects(fixed)) {
      return "negative";
    }
    return violated(values).isEmpty() ? "positive" : "unknown";
  }

  private boolean hasModelWithout(int candidate, BitSet chosen) {
    BitSet closed = closure(chosen);
    if (closed.get(candidate)) {
      return false;
    }
    return clauses.stream()
        .filter(clause -> !clause.intersects(closed))
        .findFirst()
        .map(clause -> clause.stream().anyMatch(id -> hasModelWithout(candidate, plus(closed, id))))
        .orElse(true);
  }

  private BitSet closure(BitSet start) {
    for (GroundRule rule : rules) {
      if (!start.get(rule.conclusion()) && rule.premises().stream().allMatch(start::get)) {
        return closure(plus(start, rule.conclusion()));
      }
    }
    return start;
  }

  private static BitSet plus(BitSet set, int id) {
    BitSet more = (BitSet) set.clone();
    more.set(id);
    return more;
  }

  private boolean violatesSomeClause(Assignment values) {
    BitSet violated = violated(values);
    return clauses.stream().anyMatch(clause -> clause.stream().allMatch(violated::get));
  }

  private boolean breaksGivens(Assignment values) {
    return problem.givens().stream().anyMatch(given -> given.constraint().isViolatedBy(values));
  }
}
