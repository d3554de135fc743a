package dev.acq.predictor;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.predictor.PredictedValue.Basis;
import dev.acq.predictor.cleaning.Derivation;
import dev.acq.predictor.conjectures.Conjecture;
import dev.acq.predictor.rules.TableRules;
import dev.acq.predictor.weights.Vote;
import dev.acq.solver.Completions;
import dev.acq.solver.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * Fills in one case that has a completion. The table's rules decide a variable where they can, and
 * the conjectures vote on the others. Then the surest variable goes first, and each takes its
 * likeliest value that goes with those before it.
 */
final class Filling {
  private static final int REASONS = 3;
  private static final int MOST_POSSIBILITIES = 100;

  /** A value with more of the vote than this may be an exception to a rule of the table. */
  private static final double PLAUSIBLE = 0.25;

  private final Predictor predictor;
  private final TableRules rules;
  private final Completions completions;
  private final Assignment known;
  private final Budget budget;
  private final Map<Integer, Vote> votes = new HashMap<>();
  private final Map<Integer, Derivation> derived;

  /** The case's own values, and all that the rules work out from them. */
  private final Assignment evidence;

  // Completions of the known values. Each shows, without a further search, that its values are
  // possible.
  private final List<Assignment> witnesses = new ArrayList<>();
  private boolean stopped;

  Filling(
      Predictor predictor,
      Completions completions,
      Assignment known,
      Assignment witness,
      Budget budget) {
    this.predictor = predictor;
    this.rules = predictor.rules();
    this.completions = completions;
    this.known = known;
    this.budget = budget;
    witnesses.add(witness);
    derived = Derivation.all(rules, known, (variable, value) -> mayDerive(known, variable, value));
    evidence = Derivation.apply(derived, known);
  }

  Prediction fill(int[] variables) {
    List<PredictedValue> proposals =
        Arrays.stream(variables)
            .mapToObj(this::propose)
            .sorted(Comparator.comparingDouble(each -> -each.confidence()))
            .toList();
    Assignment filled = known;
    Assignment all = evidence;
    List<PredictedValue> values = new ArrayList<>();
    for (PredictedValue proposal : proposals) {
      int variable = proposal.variable();
      PredictedValue settled =
          settle(proposal, filled, all.with(variable, Assignment.MISSING), values);
      filled = filled.with(variable, settled.value());
      all = all.with(variable, settled.value());
      if (completions.constrains(variable)) {
        witnesses.removeIf(each -> each.get(variable) != settled.value());
      }
      values.add(settled);
    }
    values.sort(Comparator.comparingInt(PredictedValue::variable));
    return stopped ? new Prediction.Undecided() : new Prediction.Filled(filled, values);
  }

  /** The best value by the case's own values alone. */
  private PredictedValue propose(int variable) {
    boolean constrained = completions.constrains(variable);
    int some = witnesses.get(0).get(variable);
    if (constrained
        && witnesses.stream().allMatch(each -> each.get(variable) == some)
        && !note(completions.completeWithout(known, variable, some, budget))) {
      return PredictedValue.alone(variable, some, 1, Basis.FORCED, List.of(), Optional.empty());
    }
    Derivation derivation = derived.get(variable);
    if (derivation != null) {
      return PredictedValue.alone(
          variable,
          derivation.value(),
          derivation.confidence(),
          Basis.DETERMINED,
          derivation.steps(),
          Optional.empty());
    }
    return typical(variable, evidence)
        .filter(each -> allows(known, variable, each.value()))
        .orElseGet(() -> likeliest(variable));
  }

  private Optional<PredictedValue> typical(int variable, Assignment row) {
    return predictor.column(variable).isWide()
        ? predictor
            .byGap(variable, row)
            .or(() -> TypicalValue.byVote(vote(variable), rules, row, REASONS))
        : Optional.empty();
  }

  private PredictedValue likeliest(int variable) {
    Vote vote = vote(variable);
    boolean constrained = completions.constrains(variable);
    // The ranking of a large domain leaves out the values that no example has.
    List<Integer> shown =
        constrained ? witnesses.stream().map(each -> each.get(variable)).toList() : List.of();
    List<Integer> allowed =
        Stream.concat(vote.ranking(), shown.stream())
            .distinct()
            .filter(value -> allows(known, variable, value))
            .limit(MOST_POSSIBILITIES)
            .toList();
    double total =
        constrained && allowed.size() < MOST_POSSIBILITIES
            ? allowed.stream().mapToDouble(vote::odds).sum() + vote.unlistedOdds()
            : vote.totalOdds();
    List<Possibility> possible =
        allowed.stream().map(value -> new Possibility(value, vote.odds(value) / total)).toList();
    return voted(variable, possible.get(0), possible, false);
  }

  /**
   * The proposal, or if that does not go with the values filled in so far, the best that does.
   *
   * @param row those values, and what the rules worked out from the case's own
   */
  private PredictedValue settle(
      PredictedValue proposal, Assignment filled, Assignment row, List<PredictedValue> earlier) {
    int variable = proposal.variable();
    IntPredicate allowed = value -> allows(filled, variable, value);
    IntPredicate fits = TypicalValue.fitting(variable, rules, row);
    boolean decided = proposal.basis() == Basis.FORCED || proposal.basis() == Basis.DETERMINED;
    // The conjectures have weighed the case's own values, and may well know an exception to a rule.
    boolean exception =
        proposal.confidence() > PLAUSIBLE
            && !TypicalValue.fitting(variable, rules, evidence).test(proposal.value());
    if ((decided || exception || fits.test(proposal.value())) && allowed.test(proposal.value())) {
      return proposal;
    }
    Derivation following =
        Derivation.all(
                rules, row, (each, value) -> each == variable && mayDerive(filled, each, value))
            .get(variable);
    if (following != null) {
      double confidence = following.confidence();
      int[] read = following.steps().get(0).rule().scope();
      for (PredictedValue each : earlier) {
        confidence *=
            Arrays.stream(read).anyMatch(other -> other == each.variable()) ? each.confidence() : 1;
      }
      return PredictedValue.alone(
          variable,
          following.value(),
          confidence,
          Basis.FOLLOWING,
          following.steps(),
          Optional.empty());
    }
    return typical(variable, row)
        .filter(each -> allowed.test(each.value()))
        .orElseGet(() -> displaced(proposal, allowed, fits));
  }

  /** The table's rules give way where no value keeps them, but the hard constraints never do. */
  private PredictedValue displaced(
      PredictedValue proposal, IntPredicate allowed, IntPredicate fits) {
    int variable = proposal.variable();
    Vote vote = vote(variable);
    int value =
        vote.ranking()
            .filter(each -> fits.test(each) && allowed.test(each))
            .findFirst()
            .or(() -> vote.ranking().filter(allowed::test).findFirst())
            .orElseGet(() -> witnesses.get(0).get(variable));
    List<Possibility> possible = new ArrayList<>(proposal.possible());
    double share = Math.min(1 - proposal.confidence(), vote.odds(value) / vote.totalOdds());
    Possibility chosen =
        possible.stream()
            .filter(each -> each.value() == value)
            .findFirst()
            .orElse(new Possibility(value, share));
    if (!possible.contains(chosen)) {
      possible.add(chosen);
    }
    return voted(variable, chosen, possible, value != proposal.value());
  }

  private PredictedValue voted(
      int variable, Possibility chosen, List<Possibility> possible, boolean displaced) {
    List<Conjecture> reasons =
        possible.stream()
            .filter(each -> each.value() != chosen.value())
            .findFirst()
            .map(rival -> vote(variable).deciding(chosen.value(), rival.value(), REASONS))
            .orElse(List.of());
    Basis basis = reasons.isEmpty() ? Basis.FREQUENCY : Basis.CONJECTURES;
    return new PredictedValue(
        variable,
        chosen.value(),
        chosen.probability(),
        displaced ? Basis.DISPLACED : basis,
        possible,
        reasons,
        List.of(),
        Optional.empty());
  }

  private Vote vote(int variable) {
    return votes.computeIfAbsent(variable, key -> predictor.vote(variable, evidence));
  }

  private boolean mayDerive(Assignment values, int variable, int value) {
    return predictor.mayDerive(variable, value) && allows(values, variable, value);
  }

  /** Whether some completion of these values, as each witness is, has this one too. */
  private boolean allows(Assignment values, int variable, int value) {
    return !completions.constrains(variable)
        || witnesses.stream().anyMatch(each -> each.get(variable) == value)
        || (predictor.column(variable).domain().contains(value)
            && note(completions.complete(values.with(variable, value), budget)));
  }

  private boolean note(Outcome outcome) {
    stopped |= outcome instanceof Outcome.Stopped;
    outcome.found().ifPresent(witnesses::add);
    return outcome instanceof Outcome.Found;
  }
}
