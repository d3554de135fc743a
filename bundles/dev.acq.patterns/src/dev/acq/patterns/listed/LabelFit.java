package dev.acq.patterns.listed;

import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the few candidates that explain the labels, by the shortest description: naming a candidate
 * costs the log of the library's size, and the rest is the cost of naming the wrong labels.
 */
final class LabelFit {
  /** A candidate needs so many negative examples for each positive one that it rejects. */
  private static final int NEGATIVES_PER_EXCEPTION = 3;

  /** No candidate is taken that rejects more than one in so many positive examples. */
  private static final int POSITIVES_PER_EXCEPTION = 8;

  private static final int MOST_PASSES = 4;
  private static final double ROUNDING = 1e-9;

  /** The examples that one or more constraints reject. */
  private record Rejected(Rows positives, Rows negatives) {
    Rejected or(Rejected other) {
      return new Rejected(positives.or(other.positives), negatives.or(other.negatives));
    }
  }

  private record Option(int id, Rejected rejected) {}

  private final List<int[]> positives;
  private final List<int[]> negatives;
  private final double costOfRule;
  private final Cancellation cancellation;
  private final double[] logFactorials;
  private final List<Option> options;

  /** Where labels are trusted, no candidate that a positive example violates is taken. */
  LabelFit(Listing listing, boolean trustsLabels, Cancellation cancellation) {
    this.positives = listing.positives();
    this.negatives = listing.negatives();
    this.costOfRule = listing.threshold();
    this.cancellation = cancellation;
    this.logFactorials = new double[positives.size() + negatives.size() + 1];
    for (int n = 1; n < logFactorials.length; n++) {
      logFactorials[n] = logFactorials[n - 1] + StrictMath.log(n);
    }
    int mostExceptions =
        trustsLabels
            ? 0
            : Math.min(
                negatives.size() / NEGATIVES_PER_EXCEPTION,
                positives.size() / POSITIVES_PER_EXCEPTION + 1);
    this.options =
        negatives.isEmpty()
            ? List.of()
            : listing
                .eligible()
                .parallel()
                .mapToObj(id -> option(id, listing.candidate(id), mostExceptions))
                .flatMap(Optional::stream)
                .sorted(Comparator.comparingInt(each -> -each.rejected().negatives().size()))
                .toList();
  }

  private Optional<Option> option(int id, Constraint candidate, int mostExceptions) {
    cancellation.check();
    return Rows.violating(candidate, positives, mostExceptions)
        .map(exceptions -> new Rejected(exceptions, Rows.violating(candidate, negatives)))
        .filter(each -> each.negatives().size() > 0)
        .map(each -> new Option(id, each));
  }

  /** The candidates that pay for themselves beside some constraints, each with its strength. */
  Map<Integer, Double> fit(List<Constraint> assumed) {
    Rejected base = rejectedBy(assumed);
    List<Option> taken = new ArrayList<>();
    for (int pass = 0; pass < MOST_PASSES; pass++) {
      List<Option> before = List.copyOf(taken);
      Optional<Option> next = best(union(base, taken, null));
      while (next.isPresent()) {
        taken.add(next.get());
        next = best(union(base, taken, null));
      }
      // An early choice may have stood in for two later ones, or be a rung too tight.
      for (Option doubted : List.copyOf(taken)) {
        taken.remove(doubted);
        best(union(base, taken, null)).ifPresent(taken::add);
      }
      if (taken.size() == before.size() && taken.containsAll(before)) {
        break;
      }
    }
    Map<Integer, Double> strengths = new LinkedHashMap<>();
    taken.forEach(
        each ->
            strengths.put(
                each.id(), Math.max(1, saving(each, union(base, taken, each)) / costOfRule)));
    return strengths;
  }

  private Optional<Option> best(Rejected already) {
    cancellation.check();
    Option best = null;
    double most = costOfRule;
    for (Option option : options) {
      double saving = saving(option, already);
      if (saving > most + ROUNDING) {
        most = saving;
        best = option;
      }
    }
    return Optional.ofNullable(best);
  }

  private double saving(Option option, Rejected already) {
    int right = option.rejected().negatives().countOutside(already.negatives());
    int wrong = option.rejected().positives().countOutside(already.positives());
    int wrongSoFar = already.positives().size();
    int rightSoFar = already.negatives().size();
    return right < NEGATIVES_PER_EXCEPTION * wrong
        ? 0
        : cost(wrongSoFar, rightSoFar) - cost(wrongSoFar + wrong, rightSoFar + right);
  }

  /** Of telling which of the rejected examples are positive, and which of the others negative. */
  private double cost(int rejectedPositives, int rejectedNegatives) {
    return logWays(rejectedPositives, rejectedNegatives)
        + logWays(positives.size() - rejectedPositives, negatives.size() - rejectedNegatives);
  }

  private double logWays(int some, int others) {
    return logFactorials[some + others] - logFactorials[some] - logFactorials[others];
  }

  /**
   * Few further candidates, which no positive example violates, that reject every negative one
   * which the constraints accept, as far as there are any.
   */
  List<Integer> cover(List<Constraint> assumed, IntPredicate allowed) {
    Rejected base = rejectedBy(assumed);
    List<Option> left = new ArrayList<>(options);
    left.removeIf(each -> each.rejected().positives().size() > 0 || !allowed.test(each.id()));
    List<Option> taken = new ArrayList<>();
    Rejected already = base;
    while (true) {
      cancellation.check();
      Rows covered = already.negatives();
      left.removeIf(each -> each.rejected().negatives().countOutside(covered) == 0);
      Optional<Option> widest =
          left.stream()
              .max(
                  Comparator.comparingInt(
                      each -> each.rejected().negatives().countOutside(covered)));
      if (widest.isEmpty()) {
        break;
      }
      taken.add(widest.get());
      already = already.or(widest.get().rejected());
    }
    for (Option doubted : List.copyOf(taken)) {
      if (doubted.rejected().negatives().countOutside(union(base, taken, doubted).negatives())
          == 0) {
        taken.remove(doubted);
      }
    }
    return taken.stream().map(Option::id).toList();
  }

  private Rejected rejectedBy(List<Constraint> constraints) {
    return constraints.stream()
        .map(each -> new Rejected(Rows.violating(each, positives), Rows.violating(each, negatives)))
        .reduce(new Rejected(Rows.none(positives), Rows.none(negatives)), Rejected::or);
  }

  private static Rejected union(Rejected base, List<Option> taken, @Nullable Option left) {
    return taken.stream()
        .filter(each -> !each.equals(left))
        .map(Option::rejected)
        .reduce(base, Rejected::or);
  }
}
