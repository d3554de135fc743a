package dev.acq.learner.repair;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.core.problem.Rules;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.testing.RandomProblems;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A configurator's log of 300 orders. Six hidden rules each forbid a pair of options, the library
 * has every such pair, and four labels are wrong.
 *
 * @param wronglyAccepted two orders that break one rule each, by position
 * @param wronglyRejected two orders that break none
 */
record OrderLog(
    Problem problem,
    List<Integer> rules,
    List<Integer> wronglyAccepted,
    List<Integer> wronglyRejected) {
  private static final int ROWS = 300;
  private static final int FEATURES = 6;
  private static final int OPTIONS = 3;
  private static final int RULES = 6;

  static OrderLog generate(long seed) {
    Random random = new Random(seed);
    Constraints constraints =
        new Constraints(RandomProblems.integers(FEATURES, Domain.range(1, OPTIONS)));
    List<Candidate> library = library(constraints);
    List<Integer> rules = rules(library, random);
    List<Example> rows = new ArrayList<>();
    List<Integer> valid = new ArrayList<>();
    List<Integer> breakingOne = new ArrayList<>();
    for (int row = 0; row < ROWS; row++) {
      Assignment order = Assignment.of(random.ints(FEATURES, 1, OPTIONS + 1).toArray());
      long broken =
          rules.stream().filter(id -> library.get(id).constraint().isViolatedBy(order)).count();
      rows.add(
          new Example(
              "orders.csv:" + (row + 2), broken == 0 ? Label.POSITIVE : Label.NEGATIVE, order));
      if (broken <= 1) {
        (broken == 0 ? valid : breakingOne).add(row);
      }
    }
    List<Integer> accepted = List.copyOf(breakingOne.subList(0, 2));
    List<Integer> rejected = List.copyOf(valid.subList(0, 2));
    Stream.concat(accepted.stream(), rejected.stream())
        .forEach(row -> rows.set(row, Mislabelling.flipped(rows.get(row))));
    return new OrderLog(
        new Problem(constraints, library, List.of(), Rules.NONE, rows), rules, accepted, rejected);
  }

  private static List<Candidate> library(Constraints constraints) {
    List<Candidate> library = new ArrayList<>();
    for (int x = 0; x < FEATURES; x++) {
      for (int y = x + 1; y < FEATURES; y++) {
        for (int pair = 0; pair < OPTIONS * OPTIONS; pair++) {
          Term either =
              Terms.apply(
                  Operator.OR,
                  isNot(constraints, x, 1 + pair / OPTIONS),
                  isNot(constraints, y, 1 + pair % OPTIONS));
          library.add(new Candidate(library.size(), constraints.of(either), null));
        }
      }
    }
    return library;
  }

  /** On different pairs of features, so that no rules combine to forbid an option outright. */
  private static List<Integer> rules(List<Candidate> library, Random random) {
    int perPair = OPTIONS * OPTIONS;
    return random
        .ints(0, library.size() / perPair)
        .distinct()
        .limit(RULES)
        .mapToObj(pair -> pair * perPair + random.nextInt(perPair))
        .toList();
  }

  private static Term isNot(Constraints constraints, int feature, int option) {
    return Terms.compare(
        Terms.variable(constraints.vocabulary(), feature),
        Comparison.UNEQUAL,
        Terms.integer(option));
  }
}
