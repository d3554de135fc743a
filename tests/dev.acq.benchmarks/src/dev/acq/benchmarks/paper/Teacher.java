package dev.acq.benchmarks.paper;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.term.Comparison;
import dev.acq.solver.Outcome;
import dev.acq.solver.Solver;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Draws a target network that has solutions, and then examples of it. */
final class Teacher {
  private static final int CONSTRAINTS = 18;
  private static final double POSITIVE_SHARE = 0.1;
  private static final int FEWEST_VALUES = 2;
  private static final int MOST_VALUES = 5;

  private final Library library;
  private final Random random;
  private final List<Constraint> target;
  private final Solver solver;
  private final BitSet implied = new BitSet();

  Teacher(Library library, Pattern pattern, Random random) {
    this.library = library;
    this.random = random;
    Comparison relation = anyOf(pattern.relations());
    List<Constraint> network = network(pattern, relation);
    while (solve(solverOf(network)).isEmpty()) {
      network = network(pattern, relation);
    }
    target = network;
    Solver prover = solverOf(target);
    for (Candidate candidate : library.problem().candidates()) {
      Outcome witness =
          prover.solve(Budget.unlimited(Cancellation.NEVER), -prover.holds(candidate.constraint()));
      implied.set(candidate.id(), witness instanceof Outcome.Infeasible);
    }
    solver = solverOf(target).seed(random.nextLong());
  }

  /** Whether every solution of the target satisfies a candidate. */
  boolean implies(int candidate) {
    return implied.get(candidate);
  }

  /** The path, and random candidates on other pairs, at most one on each. */
  private List<Constraint> network(Pattern pattern, Comparison relation) {
    List<Constraint> network = new ArrayList<>();
    List<int[]> free = new ArrayList<>();
    for (int x = 0; x < Library.VARIABLES; x++) {
      for (int y = x + 1; y < Library.VARIABLES; y++) {
        if (y == x + 1 && y < pattern.variables()) {
          network.add(library.compare(x, relation, y));
        } else {
          free.add(new int[] {x, y});
        }
      }
    }
    Collections.shuffle(free, random);
    for (int[] pair : free.subList(0, CONSTRAINTS - network.size())) {
      network.add(library.compare(pair[0], anyOf(Library.RELATIONS), pair[1]));
    }
    return network;
  }

  List<Example> examples(int count, Negatives negatives) {
    List<Constraint> judges =
        negatives == Negatives.STATED
            ? target
            : implied.stream()
                .mapToObj(id -> library.problem().candidates().get(id).constraint())
                .toList();
    return IntStream.rangeClosed(1, count)
        .mapToObj(
            number ->
                random.nextDouble() < POSITIVE_SHARE
                    ? new Example("e" + number, Label.POSITIVE, solve(solver).orElseThrow())
                    : new Example("e" + number, Label.NEGATIVE, negative(judges)))
        .toList();
  }

  /** The size is drawn once, so that it stays uniform though larger tries succeed more often. */
  private Assignment negative(List<Constraint> judges) {
    int size = FEWEST_VALUES + random.nextInt(MOST_VALUES - FEWEST_VALUES + 1);
    while (true) {
      int[] values = Assignment.blank(Library.VARIABLES);
      for (int assigned = 0; assigned < size; ) {
        int variable = random.nextInt(Library.VARIABLES);
        if (values[variable] == Assignment.MISSING) {
          values[variable] = 1 + random.nextInt(Library.VALUES);
          assigned++;
        }
      }
      if (judges.stream().anyMatch(constraint -> constraint.isViolatedBy(values))) {
        return Assignment.of(values);
      }
    }
  }

  private Solver solverOf(List<Constraint> network) {
    return new Solver(library.problem().vocabulary()).requireAll(network);
  }

  private static Optional<Assignment> solve(Solver solver) {
    return solver.solve(Budget.unlimited(Cancellation.NEVER)).found();
  }

  private <T> T anyOf(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
