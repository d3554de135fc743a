package dev.acq.predictor;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.predictor.PredictedValue.Basis;
import dev.acq.predictor.cleaning.Derivation;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.rules.TableRules;
import dev.acq.predictor.weights.Vote;
import dev.acq.solver.Completions;
import dev.acq.solver.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fills in the wanted variables of one case after another, which spares translating the hard
 * constraints for each. The unwanted variables stay missing, but a completion of them always
 * exists. For one thread.
 */
public final class Predictor implements Function<Assignment, Prediction> {
  /** The solver's steps for one case. */
  private static final long STEPS_PER_CASE = 500_000;

  /** How often a case is filled in again to keep further likely constraints. */
  private static final int MOST_ROUNDS = 50;

  private final PredictiveProgram program;
  private final IntPredicate wanted;
  private final Cancellation cancellation;
  private final List<Constraint> hard;
  private final Completions completions;

  Predictor(PredictiveProgram program, IntPredicate wanted, Cancellation cancellation) {
    this.program = program;
    this.wanted = wanted;
    this.cancellation = cancellation;
    this.hard = program.hard().stream().map(HardConstraint::constraint).toList();
    this.completions = new Completions(program.vocabulary(), hard);
  }

  @Override
  public Prediction apply(Assignment values) {
    cancellation.check();
    List<HardConstraint> violated =
        program.hard().stream().filter(each -> each.constraint().isViolatedBy(values)).toList();
    if (!violated.isEmpty()) {
      return new Prediction.Impossible(violated, true);
    }
    Budget budget = Budget.of(STEPS_PER_CASE, cancellation);
    Outcome outcome = completions.complete(values, budget);
    if (outcome instanceof Outcome.Infeasible) {
      return new Prediction.Impossible(
          completions.conflict(values, budget).items().stream().map(program.hard()::get).toList(),
          false);
    }
    if (outcome.found().isEmpty()) {
      return new Prediction.Undecided();
    }
    int[] gaps = gaps(values).toArray();
    if (gaps.length == 0) {
      return new Prediction.Filled(values, List.of());
    }
    Prediction first =
        new Filling(this, completions, values, outcome.found().get(), budget).fill(gaps);
    return first instanceof Prediction.Filled filled ? keepLikely(values, filled, budget) : first;
  }

  private IntStream gaps(Assignment values) {
    return IntStream.range(0, values.size())
        .filter(variable -> !values.has(variable) && wanted.test(variable));
  }

  /** Adds the variables of a case on which conjectures will have to vote. */
  void addOpen(Assignment values, BitSet open) {
    if (gaps(values).anyMatch(variable -> !open.get(variable))) {
      cancellation.check();
      Assignment evidence =
          Derivation.apply(Derivation.all(rules(), values, this::mayDerive), values);
      gaps(evidence)
          .filter(each -> !column(each).isWide() || byGap(each, evidence).isEmpty())
          .forEach(open::set);
    }
  }

  /**
   * Fills a case in again under each likely constraint that it breaks, if the case allows that one.
   */
  private Prediction.Filled keepLikely(Assignment values, Prediction.Filled first, Budget budget) {
    List<Constraint> constraints = new ArrayList<>(hard);
    Set<Constraint> tried = new HashSet<>();
    Prediction.Filled best = first;
    for (int round = 0; round < MOST_ROUNDS && !budget.isExhausted(); round++) {
      List<Constraint> broken = brokenLikely(values, best).stream().filter(tried::add).toList();
      int before = constraints.size();
      addAllowed(broken, constraints, values, budget);
      if (constraints.size() == before) {
        break;
      }
      Completions stricter = new Completions(program.vocabulary(), constraints);
      Prediction again =
          stricter
              .complete(values, budget)
              .found()
              .map(
                  witness ->
                      new Filling(this, stricter, values, witness, budget)
                          .fill(gaps(values).toArray()))
              .orElse(new Prediction.Undecided());
      if (!(again instanceof Prediction.Filled filled)) {
        break;
      }
      best = withoutFalseForce(filled, first, constraints.subList(hard.size(), constraints.size()));
    }
    return best;
  }

  /** Adds those with which the case still has a completion. Mostly all do, so it tries halves. */
  private void addAllowed(
      List<Constraint> some, List<Constraint> constraints, Assignment values, Budget budget) {
    if (some.isEmpty() || budget.isExhausted()) {
      return;
    }
    List<Constraint> more = Stream.concat(constraints.stream(), some.stream()).toList();
    if (new Completions(program.vocabulary(), more).complete(values, budget).found().isPresent()) {
      constraints.addAll(some);
    } else if (some.size() > 1) {
      addAllowed(some.subList(0, some.size() / 2), constraints, values, budget);
      addAllowed(some.subList(some.size() / 2, some.size()), constraints, values, budget);
    }
  }

  /** A value that the table's rules give is not questioned. */
  private List<Constraint> brokenLikely(Assignment values, Prediction.Filled filled) {
    int[] inDomain = filled.completed().toArray();
    for (PredictedValue each : filled.values()) {
      if (!program.vocabulary().domain(each.variable()).contains(each.value())) {
        inDomain[each.variable()] = Assignment.MISSING;
      }
    }
    return filled.values().stream()
        .filter(each -> each.rules().isEmpty() && each.basis() != Basis.FORCED)
        .flatMap(
            each ->
                program
                    .likely(cancellation)
                    .brokenBy(Assignment.of(inDomain), each.variable())
                    .stream())
        .filter(each -> !each.isViolatedBy(values))
        .toList();
  }

  /** What only likely constraints force is not sure. */
  private Prediction.Filled withoutFalseForce(
      Prediction.Filled filled, Prediction.Filled first, List<Constraint> kept) {
    List<PredictedValue> values = new ArrayList<>();
    for (PredictedValue each : filled.values()) {
      if (each.basis() == Basis.FORCED
          && first.of(each.variable()).orElseThrow().basis() != Basis.FORCED) {
        double confidence =
            kept.stream()
                .filter(
                    rule ->
                        Arrays.stream(rule.scope())
                            .anyMatch(variable -> variable == each.variable()))
                .mapToDouble(program.likely(cancellation)::confidence)
                .min()
                .orElseGet(() -> program.likely(cancellation).confidence(kept.get(0)));
        values.add(
            PredictedValue.alone(
                each.variable(),
                each.value(),
                confidence,
                Basis.LIKELY,
                List.of(),
                Optional.empty()));
      } else {
        values.add(each);
      }
    }
    return new Prediction.Filled(filled.completed(), values);
  }

  /** None for a model that asks for no conjectures. */
  TableRules rules() {
    return program.settings().asksForAny() ? program.rules(cancellation) : TableRules.NONE;
  }

  Column column(int variable) {
    return program.columns(cancellation).get(variable);
  }

  Vote vote(int variable, Assignment values) {
    return program.model(variable, cancellation).vote(values);
  }

  Optional<PredictedValue> byGap(int variable, Assignment values) {
    return TypicalValue.byGap(column(variable), rules(), values, this::mayDerive);
  }

  boolean mayDerive(int variable, int value) {
    return program.settings().about().test(variable) && program.canTake(variable, value);
  }
}
