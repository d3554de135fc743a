package dev.acq.solver;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.solver.encoding.Encoder;
import dev.acq.solver.sat.Meter;
import dev.acq.solver.sat.SatResult;
import dev.acq.solver.sat.SatSolver;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Finds complete assignments that meet requirements on constraints, or proves that there are none.
 *
 * <p>It is incremental: requirements stay, and what should hold for one call only is passed as
 * assumptions. These are literals, from {@link #holds}, {@link #is} and {@link #newSwitch}; the
 * negative of a literal says the opposite. A constraint is translated by the first {@link #solve}
 * that needs it, at that call's cost, so stating one is cheap.
 *
 * <p>Deterministic, and for one thread. It may go on after {@link Outcome.Stopped}, but not after a
 * cancellation.
 */
public final class Solver {
  /** Where the guard holds, the part has this truth value. */
  private record Claim(int guard, Part part, boolean truth) {}

  private record Value(int variable, int value) {}

  private final SatSolver sat = new SatSolver();
  private final Encoder encoder;
  private final Preferences preferences;
  private final Map<Constraint, Integer> constraintAtoms = new HashMap<>();
  private final Map<Value, Integer> valueLiterals = new HashMap<>();
  private final Map<Integer, Constraint> untranslated = new HashMap<>();
  private final Set<Part> required = new HashSet<>();
  private final Queue<Claim> pending = new ArrayDeque<>();
  private final List<Claim> claims = new ArrayList<>();

  public Solver(Vocabulary vocabulary) {
    encoder = new Encoder(vocabulary, sat);
    preferences = new Preferences(vocabulary);
  }

  public Solver require(Constraint constraint) {
    for (Part part : constraint.parts()) {
      if (required.add(part)) {
        pending.add(new Claim(Encoder.TRUE, part, true));
      }
    }
    return this;
  }

  public Solver requireAll(Collection<Constraint> constraints) {
    constraints.forEach(this::require);
    return this;
  }

  /** Requires that at least one of these holds. */
  public Solver requireAny(Collection<Constraint> constraints) {
    return constraints.size() == 1
        ? requireAll(constraints)
        : clause(constraints.stream().mapToInt(this::holds).toArray());
  }

  /** Requires that some part of it is false. */
  public Solver violate(Constraint constraint) {
    return clause(-holds(constraint));
  }

  /**
   * Requires the values that this assignment has. To pin them for one call, assume {@link
   * #literalsOf} instead.
   */
  public Solver pin(Assignment values) {
    Arrays.stream(literalsOf(values)).forEach(sat::clause);
    return this;
  }

  /**
   * Requires a difference from the values that this assignment has. After each solution, that
   * enumerates them all.
   */
  public Solver exclude(Assignment values) {
    return clause(Arrays.stream(literalsOf(values)).map(literal -> -literal).toArray());
  }

  /** Requires one of these literals. */
  public Solver clause(int... literals) {
    Arrays.stream(literals).forEach(this::need);
    sat.clause(literals);
    return this;
  }

  /** Requires that at most so many of these literals hold. */
  public Solver atMost(int limit, int... literals) {
    Arrays.stream(literals).forEach(literal -> need(-literal));
    sat.atMost(limit, literals);
    return this;
  }

  /** The literal that says that a constraint holds. */
  public int holds(Constraint constraint) {
    return constraintAtoms.computeIfAbsent(
        constraint,
        key -> {
          int atom = sat.newAtom();
          untranslated.put(atom, key);
          untranslated.put(-atom, key);
          return atom;
        });
  }

  /** The literal that says that a variable has a value. */
  public int is(int variable, int value) {
    return valueLiterals.computeIfAbsent(
        new Value(variable, value), key -> encoder.is(variable, value));
  }

  /** A literal for each value that this assignment has. */
  public int[] literalsOf(Assignment values) {
    return values.assigned().map(variable -> is(variable, values.get(variable))).toArray();
  }

  /** A literal that means nothing of itself, with which to turn clauses on and off. */
  public int newSwitch() {
    return sat.newAtom();
  }

  /**
   * Makes searches try these values first. The hint may be partial, and replaces the one before.
   */
  public Solver stayNear(Assignment hint) {
    preferences.stayNear(hint);
    return this;
  }

  /**
   * Makes searches try random values where there is no hint, in place of the first of each domain.
   */
  public Solver seed(long seed) {
    preferences.seed(seed);
    return this;
  }

  /** Seeks a solution in which the assumptions hold. {@link Meter} says what a step is. */
  public Outcome solve(Budget budget, int... assumptions) {
    Arrays.stream(assumptions).forEach(this::need);
    Meter meter = new Meter(budget);
    if (!translate(meter)) {
      return new Outcome.Stopped();
    }
    int[] values = preferences.values();
    sat.tryFirst(encoder.spell(preferences.order(), values));
    SatResult result = sat.solve(budget, assumptions);
    if (result instanceof SatResult.Satisfiable model) {
      encoder.read(model, values);
      verify(model, values);
      meter.tick(claims.size());
      return new Outcome.Found(Assignment.of(values));
    }
    return result instanceof SatResult.Unsatisfiable none
        ? new Outcome.Infeasible(none.core())
        : new Outcome.Stopped();
  }

  /**
   * Solves a relaxation until its solution is one of the whole problem too.
   *
   * @param refine adds requirements or assumptions that a solution breaks, and tells whether there
   *     were any
   */
  Outcome solveLazily(Budget budget, Supplier<int[]> assumptions, Predicate<Assignment> refine) {
    Outcome outcome = solve(budget, assumptions.get());
    while (outcome instanceof Outcome.Found found && refine.test(found.solution())) {
      outcome = solve(budget, assumptions.get());
    }
    return outcome;
  }

  boolean requires(Part part) {
    return required.contains(part);
  }

  /**
   * Makes a constraint's literal imply what it says. The other direction waits until it too is
   * needed.
   */
  private void need(int literal) {
    Constraint constraint = untranslated.remove(literal);
    if (constraint == null) {
      return;
    }
    if (literal > 0 || constraint.parts().size() == 1) {
      constraint.parts().forEach(part -> pending.add(new Claim(literal, part, literal > 0)));
    } else {
      IntStream someFails =
          constraint.parts().stream().mapToInt(part -> -holds(Constraint.of(part)));
      clause(IntStream.concat(IntStream.of(-literal), someFails).toArray());
    }
  }

  private boolean translate(Meter meter) {
    encoder.chargeTo(meter);
    while (meter.isRunning() && !pending.isEmpty()) {
      Claim claim = pending.remove();
      encoder.enforce(claim.guard(), claim.part(), claim.truth());
      claims.add(claim);
    }
    if (pending.isEmpty()) {
      encoder.strengthen();
    }
    encoder.chargeTo(Meter.free());
    return pending.isEmpty();
  }

  private void verify(SatResult.Satisfiable model, int[] values) {
    for (Claim claim : claims) {
      if (model.holds(claim.guard()) && claim.part().holds(values) != claim.truth()) {
        throw new IllegalStateException(
            "The solver's answer " + Arrays.toString(values) + " breaks " + claim);
      }
    }
  }
}
