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
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the conjectures that apply to a case say about one variable. */
public final class Vote {
  /** A larger domain is not listed: only the values that the examples have are. */
  public static final int LARGEST_LISTED_DOMAIN = 1_000;

  private final Target target;
  private final Column column;
  private final Domain domain;
  private final double[] classOdds;
  private final double unseenOdds;
  private final List<Conjecture> applying;

  /** The odds of a class multiply the frequencies of its values. */
  Vote(Target target, double[] classOdds, List<Conjecture> applying) {
    this.target = target;
    this.column = target.column();
    this.domain = column.domain();
    this.classOdds = classOdds;
    this.applying = applying;
    // No weight was fitted against a value that no example has, so it ranks below all that were.
    unseenOdds =
        Softmax.UNSEEN
            / Math.max(1, domain.size() - column.size())
            * Arrays.stream(classOdds).min().orElse(1);
  }

  public Column column() {
    return column;
  }

  /**
   * The values worth trying, the likeliest first; of equals, the earlier in the domain. Never
   * empty. It costs little as long as few are taken.
   */
  public Stream<Integer> ranking() {
    double[] odds = IntStream.range(0, column.size()).mapToDouble(this::oddsOfCode).toArray();
    PriorityQueue<Integer> codes =
        new PriorityQueue<>(
            Comparator.<Integer>comparingDouble(code -> -odds[code])
                .thenComparingInt(code -> code));
    IntStream.range(0, odds.length).forEach(codes::add);
    IntStream unseen =
        domain.size() <= LARGEST_LISTED_DOMAIN
            ? domain.values().filter(value -> column.codeOf(value) == Column.NONE)
            : IntStream.of(domain.value(0)).filter(first -> odds.length == 0);
    return Stream.concat(
        IntStream.range(0, odds.length).mapToObj(rank -> column.value(codes.remove())),
        unseen.boxed());
  }

  /** The odds of all the values that the ranking leaves out. */
  public double unlistedOdds() {
    return domain.size() <= LARGEST_LISTED_DOMAIN
        ? 0
        : (domain.size() - Math.max(1, column.size())) * unseenOdds;
  }

  /** The odds of all values. */
  public double totalOdds() {
    return IntStream.range(0, column.size()).mapToDouble(this::oddsOfCode).sum()
        + (domain.size() - column.size()) * unseenOdds;
  }

  /** A value's probability, up to a constant factor. */
  public double odds(int value) {
    int code = column.codeOf(value);
    return code == Column.NONE ? unseenOdds : oddsOfCode(code);
  }

  /** The same for the value with a code of the {@link #column}. */
  public double oddsOfCode(int code) {
    return (target.count(code) + Softmax.UNSEEN) * classOdds[target.classOf(code)];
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
