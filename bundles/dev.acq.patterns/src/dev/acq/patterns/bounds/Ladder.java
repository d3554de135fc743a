package dev.acq.patterns.bounds;

import dev.acq.core.Unit;
import dev.acq.core.problem.Side;
import dev.acq.patterns.Limit;
import dev.acq.patterns.Readings;
import dev.acq.patterns.Statistic;
import dev.acq.patterns.instances.Formula;
import dev.acq.patterns.instances.Observations;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * The bounds on one side of a statistic that could matter.
 *
 * @param constants from the tightest on
 * @param formula a bound of the sizes that the positive examples keep and reach
 */
public record Ladder(
    Profile profile, Side side, List<Integer> constants, Optional<Formula> formula) {
  /**
   * Of a long ladder, only the rungs next to an example's reading are listed. Those between them
   * are violated by the same examples as the next looser one, and so change no verdict on these.
   *
   * @param whole up to how many rungs all are listed
   */
  public static Ladder of(Profile profile, Side side, int whole) {
    Statistic statistic = profile.statistic();
    Sample sample = profile.sample();
    int none = Readings.none(side);
    int[] ofInstances = profile.ofInstances(side);
    NavigableSet<Integer> rungs =
        new TreeSet<>(Comparator.comparingLong(bound -> (long) side.sign() * bound));
    Optional<Formula> formula = Optional.empty();
    if (statistic.onlyBound().isPresent()) {
      rungs.add(statistic.onlyBound().getAsInt());
    } else {
      int tightest = IntStream.of(ofInstances).boxed().max(rungs.comparator()).orElse(none);
      if (tightest != none) {
        rungs.add(tightest);
      }
      for (int example = 0; example < sample.negatives().size(); example++) {
        int reading = profile.ofNegative(side, example);
        if (side.excess(reading, tightest) > 0) {
          rungs.add(reading - side.sign());
        }
      }
      if (whole > 0) {
        addAll(profile, side, tightest, whole, rungs);
      }
      formula =
          sample
              .formulas()
              .fit(ofInstances, none)
              .or(() -> sample.formulas().justBeyond(ofInstances, side))
              .filter(fit -> statistic.unit().isPlain())
              .filter(
                  fit ->
                      IntStream.range(0, ofInstances.length)
                          .allMatch(at -> side.excess(ofInstances[at], fit.values()[at]) <= 0))
              .map(SizeFormulas.Fit::formula)
              .filter(each -> !profile.isVacuous(side, Limit.of(each)));
    }
    while (!rungs.isEmpty() && profile.isVacuous(side, Limit.of(rungs.last(), Unit.INTEGER))) {
      rungs.pollLast();
    }
    return new Ladder(profile, side, List.copyOf(rungs), formula);
  }

  private static void addAll(
      Profile profile, Side side, int tightest, int whole, Set<Integer> rungs) {
    Observations seen = profile.sample().seen();
    int least = seen.least(each -> (int) profile.statistic().on(each).possible().min());
    int most = seen.most(each -> (int) profile.statistic().on(each).possible().max());
    if ((long) most - least <= whole) {
      IntStream.rangeClosed(least, most).forEach(rungs::add);
    } else {
      rungs.add(side == Side.AT_MOST ? least : most);
      rungs.add(side == Side.AT_MOST ? most - 1 : least + 1);
      if (tightest != Readings.none(side) && tightest != (side == Side.AT_MOST ? least : most)) {
        rungs.add(tightest - side.sign());
      }
    }
  }
}
