package dev.acq.benchmarks.paper;

import dev.acq.core.Domain;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Problem;
import dev.acq.core.problem.Rules;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The paper's vocabulary and library: three relations on each pair of twelve variables. */
final class Library {
  static final int VARIABLES = 12;
  static final int VALUES = 12;
  static final List<Comparison> RELATIONS =
      List.of(Comparison.AT_MOST, Comparison.UNEQUAL, Comparison.AT_LEAST);

  private final Constraints constraints;
  private final Map<Constraint, Integer> ids = new HashMap<>();
  private final Problem problem;

  Library() {
    Vocabulary.Builder vocabulary = new Vocabulary.Builder(new Symbols());
    vocabulary.declare("x", List.of(Domain.range(1, VARIABLES)), Domain.range(1, VALUES));
    constraints = new Constraints(vocabulary.build());
    List<Candidate> candidates = new ArrayList<>();
    for (int x = 0; x < VARIABLES; x++) {
      for (int y = x + 1; y < VARIABLES; y++) {
        for (Comparison relation : RELATIONS) {
          ids.put(compare(x, relation, y), candidates.size());
          candidates.add(new Candidate(candidates.size(), compare(x, relation, y), null));
        }
      }
    }
    problem = new Problem(constraints, candidates, List.of(), Rules.of(rules()), List.of());
  }

  /** With no examples. */
  Problem problem() {
    return problem;
  }

  boolean isUnequal(int candidate) {
    return RELATIONS.get(candidate % RELATIONS.size()) == Comparison.UNEQUAL;
  }

  Constraint compare(int x, Comparison comparison, int y) {
    Vocabulary vocabulary = constraints.vocabulary();
    return constraints.of(
        Terms.compare(Terms.variable(vocabulary, x), comparison, Terms.variable(vocabulary, y)));
  }

  /** How the comparisons of x with y and of y with z bear on that of x with z. */
  private List<GroundRule> rules() {
    List<GroundRule> rules = new ArrayList<>();
    for (int x = 0; x < VARIABLES; x++) {
      for (int y = 0; y < VARIABLES; y++) {
        for (int z = 0; z < VARIABLES; z++) {
          if (x != y && y != z && x != z) {
            rules.addAll(rulesOn(x, y, z));
          }
        }
      }
    }
    return rules;
  }

  private List<GroundRule> rulesOn(int x, int y, int z) {
    int first = atMost(x, y);
    int second = atMost(y, z);
    return List.of(
        new GroundRule("transitive", List.of(first, second), atMost(x, z)),
        new GroundRule("strictFirst", List.of(first, second, unequal(x, y)), unequal(x, z)),
        new GroundRule("strictSecond", List.of(first, second, unequal(y, z)), unequal(x, z)),
        new GroundRule("substitute", List.of(first, atMost(y, x), unequal(y, z)), unequal(x, z)));
  }

  private int atMost(int x, int y) {
    return ids.get(compare(x, Comparison.AT_MOST, y));
  }

  private int unequal(int x, int y) {
    return ids.get(compare(x, Comparison.UNEQUAL, y));
  }
}
