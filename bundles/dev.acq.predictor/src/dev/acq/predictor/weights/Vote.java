package dev.acq.predictor.weights;

import dev.acq.core.Domain;
import dev.acq.predictor.conjectures.Conjecture;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.mining.Target;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

  /** The logarithm of a value's probability, up to a constant. */
  public double score(int value) {
    return scores.getOrDefault(value, unseenScore);
  }

  /** The heaviest conjectures that speak for a value and against one of its rivals. */
  public List<Conjecture> deciding(int value, List<Integer> rivals, int limit) {
    return applying.stream()
        .filter(
            each ->
                each.weight() > 0
                    && each.conclusion().get(0).allows(value)
                    && !rivals.stream().allMatch(each.conclusion().get(0)::allows))
        .sorted(Comparator.comparingDouble(each -> -each.weight()))
        .limit(limit)
        .toList();
  }
}
