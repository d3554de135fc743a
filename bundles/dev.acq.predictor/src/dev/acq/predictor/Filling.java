package dev.acq.predictor;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.predictor.conjectures.Conjecture;
import dev.acq.predictor.weights.Vote;
import dev.acq.solver.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fills in one case. The conjectures vote on each variable from the case's own values alone. Then
 * the surest variable goes first, and each takes its likeliest value that still leaves a
 * completion.
 */
final class Filling {
  private static final int REASONS = 3;
  private static final int MOST_POSSIBILITIES = 100;

  private record Choice(int variable, Vote vote, List<Possibility> possible, boolean forced) {}

  private final Completions completions;
  private final Assignment known;
  private final Budget budget;
  // Completions of the known values. Each shows, without a further search, that its values are
  // possible.
  private final List<Assignment> witnesses = new ArrayList<>();
  private boolean stopped;

  Filling(Completions completions, Assignment known, Budget budget) {
    this.completions = completions;
    this.known = known;
    this.budget = budget;
  }

  Prediction fill(int[] variables, IntFunction<Vote> votes) {
    List<HardConstraint> violated = completions.violatedBy(known);
    if (!violated.isEmpty()) {
      return new Prediction.Impossible(violated, true);
    }
    if (completions.areNeededFor(known) && !note(completions.complete(known, budget))) {
      return stopped
          ? new Prediction.Undecided()
          : new Prediction.Impossible(completions.blame(known, budget), false);
    }
    List<Choice> choices =
        Arrays.stream(variables)
            .mapToObj(variable -> choice(variable, votes.apply(variable)))
            .sorted(Comparator.comparingDouble(choice -> -choice.possible().get(0).probability()))
            .toList();
    Assignment filled = known;
    List<PredictedValue> values = new ArrayList<>();
    for (Choice choice : choices) {
      int value = settle(choice, filled);
      filled = filled.with(choice.variable(), value);
      values.add(describe(choice, value));
    }
    values.sort(Comparator.comparingInt(PredictedValue::variable));
    return stopped ? new Prediction.Undecided() : new Prediction.Filled(filled, values);
  }

  private Choice choice(int variable, Vote vote) {
    if (!completions.constrains(variable)) {
      return new Choice(variable, vote, weigh(vote.ranking(), vote), false);
    }
    int some = witnesses.get(0).get(variable);
    if (witnesses.stream().allMatch(each -> each.get(variable) == some)
        && !note(completions.completeWithout(known, variable, some, budget))) {
      return new Choice(variable, vote, List.of(new Possibility(some, 1)), true);
    }
    // The ranking of a large domain leaves out the values that no example has.
    Set<Integer> candidates = new LinkedHashSet<>(vote.ranking());
    witnesses.forEach(each -> candidates.add(each.get(variable)));
    List<Integer> allowed =
        candidates.stream()
            .filter(value -> allows(known, variable, value))
            .limit(MOST_POSSIBILITIES)
            .toList();
    return new Choice(variable, vote, weigh(allowed, vote), false);
  }

  private static List<Possibility> weigh(List<Integer> likeliestFirst, Vote vote) {
    double best = vote.score(likeliestFirst.get(0));
    double[] odds =
        likeliestFirst.stream()
            .mapToDouble(value -> StrictMath.exp(vote.score(value) - best))
            .toArray();
    double total = Arrays.stream(odds).sum() + vote.unlistedOdds(likeliestFirst.get(0));
    return IntStream.range(0, Math.min(odds.length, MOST_POSSIBILITIES))
        .mapToObj(i -> new Possibility(likeliestFirst.get(i), odds[i] / total))
        .toList();
  }

  /**
   * The likeliest value that goes with those filled in so far, of which every witness is then a
   * completion.
   */
  private int settle(Choice choice, Assignment filled) {
    int variable = choice.variable();
    if (!completions.constrains(variable)) {
      return choice.possible().get(0).value();
    }
    int value =
        Stream.concat(
                choice.possible().stream().map(Possibility::value),
                choice.vote().ranking().stream())
            .distinct()
            .filter(each -> allows(filled, variable, each))
            .findFirst()
            .orElseGet(() -> witnesses.get(0).get(variable));
    witnesses.removeIf(each -> each.get(variable) != value);
    return value;
  }

  private boolean allows(Assignment values, int variable, int value) {
    return witnesses.stream().anyMatch(each -> each.get(variable) == value)
        || note(completions.complete(values.with(variable, value), budget));
  }

  private boolean note(Outcome outcome) {
    stopped |= outcome instanceof Outcome.Stopped;
    outcome.found().ifPresent(witnesses::add);
    return outcome instanceof Outcome.Found;
  }

  private static PredictedValue describe(Choice choice, int value) {
    List<Possibility> possible = new ArrayList<>(choice.possible());
    Possibility likeliest = possible.get(0);
    double confidence =
        likeliest.probability()
            * StrictMath.exp(choice.vote().score(value) - choice.vote().score(likeliest.value()));
    if (possible.stream().noneMatch(each -> each.value() == value)) {
      possible.add(new Possibility(value, confidence));
    }
    List<Conjecture> reasons =
        possible.stream()
            .filter(each -> each.value() != value)
            .findFirst()
            .map(rival -> choice.vote().deciding(value, rival.value(), REASONS))
            .orElse(List.of());
    PredictedValue.Basis basis =
        reasons.isEmpty() ? PredictedValue.Basis.FREQUENCY : PredictedValue.Basis.CONJECTURES;
    if (choice.forced()) {
      basis = PredictedValue.Basis.FORCED;
    } else if (value != likeliest.value()) {
      basis = PredictedValue.Basis.DISPLACED;
    }
    return new PredictedValue(choice.variable(), value, confidence, basis, possible, reasons);
  }
}
