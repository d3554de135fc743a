package dev.acq.patterns.listed;

import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * The likely candidates of a {@link Listing}, by their ids. It is the same on every run.
 *
 * @param likely each with its evidence over what a candidate needs by itself. Below 1, it was taken
 *     for being one of many alike
 * @param runnersUp those that every example keeps and that nearly had enough, the best first
 */
public record ListedChoice(Map<Integer, Double> likely, Map<Integer, Double> runnersUp) {
  /** Up to so many negative examples, each was probably made on purpose. */
  private static final int FEW_NEGATIVES = 20;

  /** After so many rejected rules on one scope, no other is sought for their negative examples. */
  private static final int MOST_TRIES = 3;

  /** Labels are worth no trust if more than one in so many negative examples is in conflict. */
  private static final int NEGATIVES_PER_CONFLICT = 3;

  /**
   * First what explains the labels, then what the positive examples keep beyond that. Without
   * conflicts, the result rejects every negative example and, if there is one, accepts every
   * positive example.
   *
   * @param sure what holds anyway
   * @param rejected explains what it can of the positive examples, or it would come back in other
   *     words
   * @param conflicts how many examples are in conflict
   */
  public static ListedChoice of(
      Listing listing,
      List<Constraint> sure,
      List<Constraint> rejected,
      int conflicts,
      Cancellation cancellation) {
    List<Constraint> settled =
        Stream.concat(sure.stream(), rejected.stream().filter(each -> isGivenUp(each, rejected)))
            .toList();
    LabelFit labels = new LabelFit(listing, conflicts == 0, cancellation);
    Map<Integer, Double> likely = new LinkedHashMap<>(labels.fit(settled));
    List<Constraint> explaining = likely.keySet().stream().map(listing::candidate).toList();
    List<int[]> accepted =
        listing.positives().stream()
            .filter(row -> explaining.stream().noneMatch(each -> each.isViolatedBy(row)))
            .toList();
    int negatives = listing.negatives().size();
    ListedChoice regular =
        accepted.isEmpty()
            ? new ListedChoice(Map.of(), Map.of())
            : new Regularity(listing, accepted, negatives == 0, cancellation)
                .choose(Stream.of(sure, explaining, rejected).flatMap(List::stream).toList());
    regular.likely().forEach(likely::putIfAbsent);
    if (conflicts == 0
        || (negatives <= FEW_NEGATIVES
            && conflicts <= Math.max(1, negatives / NEGATIVES_PER_CONFLICT))) {
      for (IntPredicate allowed :
          List.<IntPredicate>of(
              likely::containsKey, regular.runnersUp()::containsKey, id -> true)) {
        List<Constraint> strong = new ArrayList<>(settled);
        likely.entrySet().stream()
            .filter(each -> each.getValue() >= 1)
            .forEach(each -> strong.add(listing.candidate(each.getKey())));
        labels.cover(strong, allowed).forEach(id -> likely.put(id, 1.0));
      }
    }
    Map<Integer, Double> runnersUp = new LinkedHashMap<>(regular.runnersUp());
    runnersUp.keySet().removeAll(likely.keySet());
    return new ListedChoice(likely, runnersUp);
  }

  /** Or each rung of a ladder would follow the last one that was rejected. */
  private static boolean isGivenUp(Constraint rule, List<Constraint> rejected) {
    return rejected.stream().filter(each -> Arrays.equals(each.scope(), rule.scope())).count()
        >= MOST_TRIES;
  }
}
