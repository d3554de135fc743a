package dev.acq.patterns.likely;

import dev.acq.core.Cancellation;
import dev.acq.patterns.Rule;
import dev.acq.patterns.bounds.Profile;
import dev.acq.patterns.bounds.Sample;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the likely rules. It takes the one that the examples keep most surprisingly, given those
 * taken so far, until none is surprising enough; and it drops each that the others make needless.
 */
public final class Selection {
  /** Beyond the log of the number of statistics, in nats. */
  private static final double MARGIN = 1;

  private static final double NATS_PER_COMPLEXITY = 1;
  private static final double NATS_PER_EXCEPTION = 2;
  private static final double NATS_PER_NEGATIVE = 4;
  private static final double PREFERENCE_FOR_SIMPLE = 0.75;

  /** Evidence this many times the threshold is trusted from a small draw. */
  private static final double CLEAR = 3;

  private static final int CAREFUL_EFFORT = 3;
  private static final int MOST_RULES = 60;
  private static final int MOST_PASSES = 3;
  private static final int BATCH = 16;

  private record Scored(Proposal proposal, double rank, double strength) {}

  private final Sample sample;
  private final Sampler sampler;
  private final List<Rule> assumed;
  private final List<Proposal> proposals;
  private final List<Proposal> taken = new ArrayList<>();
  private final double threshold;

  private Selection(
      List<Profile> profiles, Sample sample, List<Rule> assumed, Cancellation cancellation) {
    this.sample = sample;
    this.sampler = new Sampler(sample, cancellation);
    this.assumed = assumed;
    this.threshold = Math.log(profiles.size()) + MARGIN;
    this.proposals =
        profiles.parallelStream()
            .flatMap(profile -> Proposals.of(profile).stream())
            .collect(Collectors.toCollection(ArrayList::new));
  }

  /**
   * The rules, in the order of their statistics, with both bounds of one joined.
   *
   * @param assumed what is known or decided already, and so explains what it can
   */
  public static List<Rule> choose(
      List<Profile> profiles, Sample sample, List<Rule> assumed, Cancellation cancellation) {
    Selection selection = new Selection(profiles, sample, assumed, cancellation);
    for (int pass = 0; pass < MOST_PASSES && selection.extend(); pass++) {
      if (!selection.prune()) {
        break;
      }
    }
    return selection.joined(profiles);
  }

  private boolean extend() {
    int before = taken.size();
    List<Scored> queue = new ArrayList<>();
    int effort = 1;
    while (taken.size() < MOST_RULES) {
      Chance chance = sampler.draw(rulesBut(null), effort, null);
      BitSet unexplained = unexplained(null);
      boolean isFresh = queue.isEmpty();
      if (isFresh) {
        proposals.stream()
            .filter(this::isOpen)
            .forEach(each -> queue.add(new Scored(each, Double.MAX_VALUE, 0)));
      }
      Optional<Scored> best = best(queue, chance, unexplained);
      if (best.isPresent() && (effort == CAREFUL_EFFORT || best.get().strength() >= CLEAR)) {
        taken.add(best.get().proposal());
        queue.removeIf(each -> !isOpen(each.proposal()));
      } else if (effort == CAREFUL_EFFORT && isFresh) {
        break;
      } else if (effort == 1 || best.isEmpty()) {
        effort = CAREFUL_EFFORT;
        queue.clear();
      }
    }
    return taken.size() > before;
  }

  /** Evidence mostly shrinks as rules are taken, so only the head of the queue is judged afresh. */
  private Optional<Scored> best(List<Scored> queue, Chance chance, BitSet unexplained) {
    List<Scored> judged = new ArrayList<>();
    double bestRank = 0;
    while (!queue.isEmpty() && queue.get(0).rank() > bestRank) {
      List<Scored> head =
          queue.subList(
              0,
              queue.get(0).rank() == Double.MAX_VALUE
                  ? queue.size()
                  : Math.min(BATCH, queue.size()));
      for (Scored scored :
          head.parallelStream().map(each -> score(each.proposal(), chance, unexplained)).toList()) {
        if (scored.strength() >= 1) {
          judged.add(scored);
          bestRank = Math.max(bestRank, scored.rank());
        }
      }
      head.clear();
    }
    queue.addAll(judged);
    Comparator<Scored> byRank = Comparator.comparingDouble(each -> -each.rank());
    queue.sort(byRank);
    return judged.stream().min(byRank);
  }

  private Scored score(Proposal proposal, Chance chance, BitSet unexplained) {
    Chance.Evidence evidence = chance.against(proposal);
    double ofNegatives =
        NATS_PER_NEGATIVE
            * unexplained.stream().filter(example -> rejects(proposal, example)).count();
    double needed =
        threshold
            + NATS_PER_COMPLEXITY * proposal.complexity()
            + NATS_PER_EXCEPTION * proposal.exceptions();
    double rank =
        (Math.sqrt(evidence.overall() * evidence.least()) + ofNegatives)
            * Math.pow(PREFERENCE_FOR_SIMPLE, proposal.complexity());
    return new Scored(proposal, rank, (evidence.least() + ofNegatives) / needed);
  }

  /** Drops needless rules, the most contrived first, and tells whether there was one. */
  private boolean prune() {
    int before = taken.size();
    List<Proposal> order = new ArrayList<>(taken);
    order.sort(Comparator.comparingInt(each -> -each.complexity()));
    for (Proposal doubted : order) {
      double strength = strength(doubted, 1);
      if (strength < CLEAR / 2 && strength > 0) {
        strength = strength(doubted, CAREFUL_EFFORT);
      }
      if (strength < 1) {
        taken.remove(doubted);
        proposals.remove(doubted);
      }
    }
    return taken.size() < before;
  }

  private double strength(Proposal doubted, int effort) {
    return score(
            doubted, sampler.draw(rulesBut(doubted), effort, doubted.rule()), unexplained(doubted))
        .strength();
  }

  private boolean isOpen(Proposal proposal) {
    return !taken.contains(proposal);
  }

  private List<Rule> rulesBut(@Nullable Proposal left) {
    return Stream.concat(
            assumed.stream(), taken.stream().filter(each -> !each.equals(left)).map(Proposal::rule))
        .toList();
  }

  private BitSet unexplained(@Nullable Proposal left) {
    BitSet unexplained = new BitSet();
    for (int example = 0; example < sample.negatives().size(); example++) {
      int at = example;
      unexplained.set(
          example,
          taken.stream().noneMatch(each -> !each.equals(left) && rejects(each, at))
              && assumed.stream().noneMatch(rule -> rule.isBrokenBy(sample.negatives().get(at))));
    }
    return unexplained;
  }

  private boolean rejects(Proposal proposal, int negative) {
    return proposal.profile().breaks(sample.positives().size() + negative, proposal.rule().range());
  }

  private List<Rule> joined(List<Profile> profiles) {
    List<Rule> rules = new ArrayList<>();
    for (Profile profile : profiles) {
      List<Rule> own =
          taken.stream()
              .filter(each -> each.profile().equals(profile))
              .map(Proposal::rule)
              .toList();
      boolean areEnds =
          own.size() == 2
              && own.stream()
                  .allMatch(
                      rule -> rule.range().guard() == null && rule.range().sides().size() == 1)
              && !own.get(0).range().sides().equals(own.get(1).range().sides());
      rules.addAll(
          areEnds
              ? List.of(new Rule(profile.statistic(), own.get(0).range().and(own.get(1).range())))
              : own);
    }
    return rules;
  }
}
