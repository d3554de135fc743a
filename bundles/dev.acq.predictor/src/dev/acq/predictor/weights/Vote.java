package dev.acq.predictor.weights;

import dev.acq.core.Domain;
import dev.acq.predictor.conjectures.Condition;
import dev.acq.predictor.conjectures.Conjecture;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.mining.Target;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the conjectures that apply to a case say about one variable. */
public final class Vote {
  /** A larger domain is not listed: only the values that the examples have are. */
  public static final int LARGEST_LISTED_DOMAIN = 1_000;

  private final Domain domain;
  private final Map<Integer, Double> scores = new LinkedHashMap<>();
  private final double unseenScore;
  private final List<Conjecture> applying;

  Vote(Target target, double[] byClass, double factor, List<Conjecture> applying) {
    Column column = target.column();
    this.domain = column.domain();
    this.applying = applying;
    for (int code = 0; code < column.size(); code++) {
      scores.put(
          column.value(code),
          StrictMath.log(target.count(code) + Softmax.UNSEEN)
              + factor * byClass[target.classOf(code)]);
    }
    // No weight was fitted against a value that no example has, so it ranks below all that were.
    double share = Softmax.UNSEEN / Math.max(1, domain.size() - column.size());
    unseenScore = StrictMath.log(share) + factor * Arrays.stream(byClass).min().orElse(0);
  }

  /**
   * The values worth trying, the likeliest first; of equals, the earlier in the domain. Never
   * empty.
   */
  public List<Integer> ranking() {
    IntStream unseen =
        domain.size() <= LARGEST_LISTED_DOMAIN
            ? domain.values()
            : IntStream.of(domain.value(0)).filter(first -> scores.isEmpty());
    return Stream.concat(
            scores.keySet().stream(), unseen.boxed().filter(value -> !scores.containsKey(value)))
        .sorted(Comparator.comparingDouble(value -> -score(value)))
        .toList();
  }

  /** The odds of all the values that the ranking leaves out, against one value. */
  public double unlistedOdds(int value) {
    int unlisted =
        domain.size() <= LARGEST_LISTED_DOMAIN ? 0 : domain.size() - Math.max(1, scores.size());
    return unlisted * StrictMath.exp(unseenScore - score(value));
  }

  /** The logarithm of a value's probability, up to a constant. */
  public double score(int value) {
    return scores.getOrDefault(value, unseenScore);
  }

  /**
   * Of the conjectures that speak for a value and against its rival, those whose premises weigh
   * most, one for each premise.
   */
  public List<Conjecture> deciding(int value, int rival, int limit) {
    Map<List<Condition>, List<Conjecture>> byPremise =
        applying.stream()
            .filter(
                each ->
                    each.weight() > 0
                        && each.conclusion().get(0).allows(value)
                        && !each.conclusion().get(0).allows(rival))
            .sorted(Comparator.comparingDouble(each -> -each.weight()))
            .collect(
                Collectors.groupingBy(
                    Conjecture::premise, LinkedHashMap::new, Collectors.toList()));
    return byPremise.values().stream()
        .sorted(
            Comparator.comparingDouble(
                alike -> -alike.stream().mapToDouble(Conjecture::weight).sum()))
        .limit(limit)
        .map(
            alike ->
                alike.stream()
                    .filter(each -> each.conclusion().get(0).kind() == Condition.Kind.AMONG)
                    .findFirst()
                    .orElse(alike.get(0)))
        .toList();
  }
}
