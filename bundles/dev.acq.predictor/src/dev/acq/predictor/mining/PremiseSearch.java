package dev.acq.predictor.mining;

import dev.acq.core.Cancellation;
import dev.acq.predictor.conjectures.MiningSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Tries premises by length, and finds each conjecture that is more confident than all its
 * generalisations: those with the same conclusion and part of its premise. Where the budget does
 * not reach, the most promising premises are lengthened first.
 */
final class PremiseSearch {
  /** Single conditions are few and seldom chance, so they go ahead of longer premises. */
  private static final double SINGLE_BONUS = 10;

  private record Lead(MinedPremise premise, int support, double promise) {}

  private final Classifications classifications;
  private final Target target;
  private final MiningSettings settings;
  private final Cancellation cancellation;
  private final Map<MinedPremise, double[]> bestRates = new HashMap<>();
  private final Shortlist weighable;
  private final Shortlist exact = new Shortlist(MiningLimits.EXACT);
  private final double[] baseRates;
  private boolean exhaustive = true;

  PremiseSearch(
      Classifications classifications, MiningSettings settings, Cancellation cancellation) {
    this.classifications = classifications;
    this.target = classifications.target();
    this.weighable = new Shortlist(target.share(MiningLimits.SHORTLIST));
    this.settings = settings;
    this.cancellation = cancellation;
    this.baseRates = bestRates(MinedPremise.EMPTY);
    run();
  }

  /** The conjectures that may get a weight, the best first. */
  List<MinedConjecture> weighable() {
    return weighable.best();
  }

  List<MinedConjecture> exact() {
    return exact.best();
  }

  /** Whether every premise was tried and every exact conjecture kept. */
  boolean isExhaustive() {
    return exhaustive && exact.hasAll() && classifications.isExhaustive();
  }

  private void run() {
    for (int conclusion = 0; conclusion < baseRates.length; conclusion++) {
      if (baseRates[conclusion] == 1
          && target.size() >= settings.support()
          && target.column().domain().size() > 1) {
        exact.offer(
            new MinedConjecture(
                MinedPremise.EMPTY, conclusion, target.size(), target.size(), 0, Double.MAX_VALUE));
      }
    }
    List<Lead> leads = List.of(new Lead(MinedPremise.EMPTY, target.size(), 0));
    int[] conditions = IntStream.range(0, classifications.size()).toArray();
    for (int length = 1; length <= settings.premises() && !leads.isEmpty(); length++) {
      leads = lengthen(leads, conditions, length < settings.premises());
      if (length == 1) {
        exhaustive &= leads.size() <= MiningLimits.COMBINED_CONDITIONS;
        conditions =
            leads.stream()
                .limit(MiningLimits.COMBINED_CONDITIONS)
                .mapToInt(lead -> lead.premise().get(0))
                .sorted()
                .toArray();
      }
    }
  }

  /**
   * Tries each lead with one more condition, and returns those worth lengthening again, the best
   * first.
   */
  private List<Lead> lengthen(List<Lead> leads, int[] conditions, boolean goesOn) {
    int budget =
        target.share(
            Math.min(
                MiningLimits.PREMISES, MiningLimits.IMPLICATIONS / Math.max(1, baseRates.length)));
    Set<MinedPremise> tried = new HashSet<>();
    List<Lead> next = new ArrayList<>();
    long[] cover = new long[Bits.words(target.size())];
    int[] byClass = new int[target.classes()];
    for (Lead lead : leads) {
      cancellation.check();
      if (tried.size() >= budget) {
        exhaustive = false;
        break;
      }
      long[] leadCover = classifications.cover(lead.premise());
      double[] leadRates = bestRates(lead.premise());
      for (int condition : conditions) {
        MinedPremise premise = lead.premise().with(condition);
        if (classifications.restricts(lead.premise(), condition) || !tried.add(premise)) {
          continue;
        }
        Bits.intersect(leadCover, classifications.cover(condition), cover);
        int support = target.countByClass(cover, byClass);
        // A condition that removes no example adds nothing to any longer premise either.
        if (support >= Math.max(1, settings.support()) && support < lead.support()) {
          judge(premise, support, byClass, leadRates);
          if (goesOn && Arrays.stream(byClass).noneMatch(count -> count == support)) {
            next.add(new Lead(premise, support, promise(support, byClass, leadRates)));
          }
        }
      }
    }
    next.sort((a, b) -> Double.compare(b.promise(), a.promise()));
    return next;
  }

  private void judge(MinedPremise premise, int support, int[] byClass, double[] leadRates) {
    double[] toBeat = null;
    for (int conclusion = 0; conclusion < leadRates.length; conclusion++) {
      int hits = target.hits(conclusion, byClass);
      if (100L * hits < (long) settings.confidence() * support
          || !mayMatter(premise, conclusion, support, hits, leadRates)) {
        continue;
      }
      toBeat = toBeat == null ? generalisationRates(premise) : toBeat;
      if (mayMatter(premise, conclusion, support, hits, toBeat)) {
        double gain = MinedConjecture.gain(hits, support, toBeat[conclusion]);
        double merit =
            merit(gain, MinedConjecture.gain(hits, support, baseRates[conclusion]))
                * (premise.size() == 1 ? SINGLE_BONUS : 1);
        MinedConjecture finding =
            new MinedConjecture(premise, conclusion, support, hits, gain, merit);
        if (finding.deservesWeight()) {
          weighable.offer(finding);
        }
        if (finding.isExact()) {
          exact.offer(finding);
        }
      }
    }
  }

  private boolean mayMatter(
      MinedPremise premise, int conclusion, int support, int hits, double[] toBeat) {
    if ((double) hits / support <= toBeat[conclusion]) {
      return false;
    }
    if (hits == support || premise.size() == 1) {
      return true;
    }
    double bound = MinedConjecture.gainBound(hits, support, toBeat[conclusion]);
    return bound >= MinedConjecture.LEAST_GAIN
        && merit(bound, MinedConjecture.gainBound(hits, support, baseRates[conclusion]))
            > weighable.floor();
  }

  /** A conjecture is good if it adds to its generalisations and also says much by itself. */
  private static double merit(double gain, double gainOverBase) {
    return Math.sqrt(Math.max(0, gain * gainOverBase));
  }

  private double promise(int support, int[] byClass, double[] leadRates) {
    double best = 0;
    for (int conclusion = 0; conclusion < leadRates.length; conclusion++) {
      int hits = target.hits(conclusion, byClass);
      double lead = leadRates[conclusion];
      double base = baseRates[conclusion];
      if ((double) hits / support > lead
          && merit(
                  MinedConjecture.gainBound(hits, support, lead),
                  MinedConjecture.gainBound(hits, support, base))
              > best) {
        best =
            Math.max(
                best,
                merit(
                    MinedConjecture.gain(hits, support, lead),
                    MinedConjecture.gain(hits, support, base)));
      }
    }
    return best;
  }

  /** For each conclusion, the highest confidence that a proper part of the premise gives it. */
  private double[] generalisationRates(MinedPremise premise) {
    double[] rates = new double[target.conclusions().size()];
    for (int dropped = 0; dropped < premise.size(); dropped++) {
      double[] general = bestRates(premise.without(dropped));
      for (int conclusion = 0; conclusion < rates.length; conclusion++) {
        rates[conclusion] = Math.max(rates[conclusion], general[conclusion]);
      }
    }
    return rates;
  }

  /** As {@link #generalisationRates}, but with the whole premise too. */
  private double[] bestRates(MinedPremise premise) {
    double[] rates = bestRates.get(premise);
    if (rates == null) {
      rates = generalisationRates(premise);
      int[] byClass = new int[target.classes()];
      int support = target.countByClass(classifications.cover(premise), byClass);
      for (int conclusion = 0; conclusion < rates.length; conclusion++) {
        rates[conclusion] =
            Math.max(rates[conclusion], (double) target.hits(conclusion, byClass) / support);
      }
      bestRates.put(premise, rates);
    }
    return rates;
  }
}
