package dev.acq.patterns.likely;

import dev.acq.core.Cancellation;
import dev.acq.patterns.Rule;
import dev.acq.patterns.Statistic;
import dev.acq.patterns.bounds.Profile;
import dev.acq.patterns.bounds.Sample;
import dev.acq.patterns.instances.Plan;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the likely rules. It takes the one that the examples keep most surprisingly, given those
 * taken so far, until none is surprising enough; and it drops each that the others make needless.
 */
public final class Selection {
  private static final double NATS_PER_NEGATIVE = 4;
  private static final double PREFERENCE_FOR_SIMPLE = 0.7;
  private static final double PREFERENCE_FOR_EXACT = 0.7;

  /** A twin with this many times the evidence that it needs is taken along. */
  private static final double CLEAR = 2;

  /**
   * A rule with less than this share of what it needs, in a small draw, is not tried in a large.
   */
  private static final double HOPELESS = 0.1;

  /** A rule once taken is dropped only below this, since each draw gives another figure. */
  private static final double STILL_NEEDED = 0.7;

  private static final double NEARLY = 0.5;
  private static final int MOST_RUNNERS_UP = 5;

  private static final int MOST_RULES = 100;
  private static final int MOST_PASSES = 3;
  private static final int BATCH = 16;

  /** The rank says what to take first, and the strength is the evidence over what is needed. */
  private record Scored(Proposal proposal, double rank, double strength) {}

  private static final Comparator<Scored> BEST_FIRST =
      Comparator.comparingDouble(each -> -each.rank());

  private final Sample sample;
  private final Sampler sampler;
  private final Prior prior;
  private final double worthOfExample;
  private final List<Rule> assumed;
  private final BitSet unexplainedByAssumed = new BitSet();
  private final List<Proposal> open;
  private final List<Proposal> taken = new ArrayList<>();
  private final Map<Proposal, Double> strengths = new HashMap<>();
  private final List<Scored> runnersUp = new ArrayList<>();
  private final Map<Statistic, Redundancy> redundancies = new ConcurrentHashMap<>();

  private Selection(
      List<Profile> profiles, Sample sample, List<Rule> assumed, Cancellation cancellation) {
    this.sample = sample;
    this.sampler = new Sampler(sample, cancellation);
    this.prior = new Prior(profiles);
    this.assumed = assumed;
    this.worthOfExample = Redundancy.ofExamples(sample);
    this.open =
        profiles.parallelStream()
            .flatMap(profile -> Proposals.of(profile).stream())
            .collect(Collectors.toCollection(ArrayList::new));
    for (int example = 0; example < sample.negatives().size(); example++) {
      Plan negative = sample.negatives().get(example);
      unexplainedByAssumed.set(
          example, assumed.stream().noneMatch(rule -> rule.isBrokenBy(negative)));
    }
  }

  /**
   * The same sample always gives the same choice.
   *
   * @param assumed what is known or decided already, and so explains what it can
   */
  public static Choice choose(
      List<Profile> profiles, Sample sample, List<Rule> assumed, Cancellation cancellation) {
    Selection selection = new Selection(profiles, sample, assumed, cancellation);
    selection.delimit();
    for (int pass = 0; pass < MOST_PASSES && selection.extend(); pass++) {
      if (!selection.prune()) {
        break;
      }
    }
    selection.generalise();
    return new Choice(selection.joined(profiles), selection.runnersUp());
  }

  /** These are kept even where walks cannot tell that they are needed, since a solver could. */
  private void delimit() {
    List<Proposal> limits = open.stream().filter(Proposal::delimits).toList();
    if (!limits.isEmpty()) {
      Chance chance = sampler.draw(assumed, Effort.QUICK, null);
      limits.stream()
          .filter(each -> score(each, chance, unexplained(null)).strength() >= 1)
          .forEach(this::take);
    }
  }

  private boolean extend() {
    int before = taken.size();
    List<Scored> queue = new ArrayList<>();
    Effort effort = Effort.QUICK;
    // Whether every open proposal was put in the queue after the last rule was taken.
    boolean isWhole = false;
    while (taken.size() < MOST_RULES) {
      Chance chance = sampler.draw(rulesBut(null), effort, null);
      BitSet unexplained = unexplained(null);
      Optional<Scored> best = best(queue, chance, unexplained, effort);
      if (best.isEmpty() && !isWhole && (queue.isEmpty() || effort == Effort.CAREFUL)) {
        queue.clear();
        open.forEach(each -> queue.add(new Scored(each, Double.MAX_VALUE, 0)));
        isWhole = true;
        best = best(queue, chance, unexplained, effort);
      }
      if (best.isPresent() && best.get().strength() >= effort.trusted()) {
        takeWithTwins(best.get(), chance, unexplained);
        queue.removeIf(each -> taken.contains(each.proposal()));
        isWhole = effort == Effort.THOROUGH;
      } else if (effort == Effort.THOROUGH
          || (effort == Effort.CAREFUL
              && queue.stream().allMatch(each -> each.strength() < NEARLY))) {
        break;
      } else {
        effort = effort.next();
        isWhole = effort == Effort.THOROUGH;
      }
    }
    runnersUp.clear();
    queue.stream().filter(each -> each.strength() >= NEARLY).forEach(runnersUp::add);
    return taken.size() > before;
  }

  private void takeWithTwins(Scored scored, Chance chance, BitSet unexplained) {
    Proposal chosen = scored.proposal();
    List<Proposal> twins =
        open.stream()
            .filter(
                each ->
                    each.isTwinOf(chosen)
                        && score(each, chance, unexplained).strength() >= CLEAR
                        && !each.liesWithin(chosen))
            .toList();
    strengths.put(chosen, scored.strength());
    take(chosen);
    twins.forEach(this::take);
  }

  private void take(Proposal proposal) {
    taken.add(proposal);
    open.remove(proposal);
  }

  /** Evidence mostly shrinks as rules are taken, so only the head of the queue is judged afresh. */
  private Optional<Scored> best(
      List<Scored> queue, Chance chance, BitSet unexplained, Effort effort) {
    if (effort == Effort.THOROUGH) {
      queue.removeIf(each -> each.strength() < NEARLY);
    }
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
        if (scored.strength() >= HOPELESS) {
          judged.add(scored);
          bestRank = Math.max(bestRank, scored.strength() >= 1 ? scored.rank() : 0);
        }
      }
      head.clear();
    }
    queue.addAll(judged);
    queue.sort(BEST_FIRST);
    return judged.stream().filter(each -> each.strength() >= 1).min(BEST_FIRST);
  }

  private Scored score(Proposal proposal, Chance chance, BitSet unexplained) {
    Chance.Evidence evidence = chance.against(proposal);
    double needed = prior.needed(proposal, taken);
    Redundancy redundancy =
        evidence.atEdge() < needed
            ? new Redundancy(1, 1)
            : redundancies.computeIfAbsent(
                proposal.statistic(), key -> Redundancy.of(key, sample, worthOfExample));
    double ofNegatives =
        NATS_PER_NEGATIVE
            * unexplained.stream().filter(example -> rejects(proposal, example)).count();
    double rank =
        (Math.sqrt(evidence.overall() * evidence.atEdge()) / redundancy.overlap() + ofNegatives)
            * Math.pow(PREFERENCE_FOR_SIMPLE, proposal.complexity())
            * (proposal.tail().beyond() > 0 ? PREFERENCE_FOR_EXACT : 1);
    return new Scored(
        proposal, rank, (evidence.atEdge() * redundancy.novelty() + ofNegatives) / needed);
  }

  /** Drops needless rules, the most contrived first, and tells whether there was one. */
  private boolean prune() {
    boolean dropped = false;
    // The last was judged against all the others already.
    Proposal last = taken.get(taken.size() - 1);
    for (Proposal doubted :
        taken.stream()
            .filter(each -> !each.delimits() && (!each.equals(last) || each.tail().beyond() > 0))
            .sorted(Comparator.comparingInt(each -> -each.complexity()))
            .toList()) {
      Chance chance = sampler.draw(rulesBut(doubted), Effort.QUICK, doubted.rule());
      boolean isNeeded = isNeeded(doubted, chance);
      Optional<Proposal> simpler = isNeeded ? simpler(doubted, chance) : Optional.empty();
      if (simpler.isPresent()) {
        taken.add(simpler.get());
        isNeeded = isNeeded(doubted, sampler.draw(rulesBut(doubted), Effort.QUICK, doubted.rule()));
        taken.remove(simpler.get());
      }
      if (!isNeeded) {
        taken.remove(doubted);
        simpler.ifPresent(this::take);
        dropped = true;
      }
    }
    return dropped;
  }

  private boolean isNeeded(Proposal doubted, Chance quick) {
    BitSet unexplained = unexplained(doubted);
    double strength = score(doubted, quick, unexplained).strength();
    for (Effort effort : List.of(Effort.FAIR, Effort.CAREFUL, Effort.THOROUGH)) {
      if (strength < STILL_NEEDED
          && (effort == Effort.FAIR || strength > (effort == Effort.CAREFUL ? 0 : NEARLY / 2))) {
        strength =
            score(doubted, sampler.draw(rulesBut(doubted), effort, doubted.rule()), unexplained)
                .strength();
      }
    }
    strengths.put(doubted, strength);
    return strength >= STILL_NEEDED;
  }

  /** A plainer rule at the same places that does much of what this one does. */
  private Optional<Proposal> simpler(Proposal doubted, Chance chance) {
    BitSet unexplained = unexplained(doubted);
    double rank = score(doubted, chance, unexplained).rank();
    return open.stream()
        .filter(
            each ->
                each.complexity() < doubted.complexity()
                    && each.statistic().places().equals(doubted.statistic().places()))
        .map(each -> score(each, chance, unexplained))
        .filter(each -> each.strength() >= 1 && each.rank() >= rank * PREFERENCE_FOR_SIMPLE)
        .min(BEST_FIRST)
        .map(Scored::proposal);
  }

  /** Twins stand and fall together: where one leaves the other little to do, a walk cannot tell. */
  private List<Rule> rulesBut(@Nullable Proposal left) {
    return Stream.concat(
            assumed.stream(),
            taken.stream()
                .filter(
                    each ->
                        left == null
                            || !(each.equals(left)
                                || (each.isTwinOf(left) && !left.liesWithin(each))))
                .map(Proposal::rule))
        .toList();
  }

  private BitSet unexplained(@Nullable Proposal left) {
    BitSet unexplained = new BitSet();
    unexplainedByAssumed.stream()
        .filter(
            example ->
                taken.stream().noneMatch(each -> !each.equals(left) && rejects(each, example)))
        .forEach(unexplained::set);
    return unexplained;
  }

  private boolean rejects(Proposal proposal, int negative) {
    return proposal.profile().breaks(sample.positives().size() + negative, proposal.rule().range());
  }

  /**
   * Replaces several rules, or a contrived one, by one that holds as well and says the same of all
   * their places.
   */
  private void generalise() {
    for (Proposal wider :
        open.stream().filter(each -> each.rule().range().guard() == null).toList()) {
      List<Proposal> narrower =
          taken.stream()
              .filter(
                  each ->
                      each.saysTheSameAs(wider)
                          && !each.rule().range().isExact()
                          && each.rule().range().least() == null
                          && each.liesWithin(wider))
              .toList();
      boolean holdsAsWell =
          wider.tail().beyond()
              <= narrower.stream().mapToDouble(each -> each.tail().beyond()).sum();
      if (holdsAsWell
          && (narrower.size() > 1
              || narrower.stream().anyMatch(each -> each.complexity() > wider.complexity()))) {
        taken.removeAll(narrower);
        take(wider);
      }
    }
  }

  private List<Choice.Judged> joined(List<Profile> profiles) {
    List<Choice.Judged> rules = new ArrayList<>();
    for (Profile profile : profiles) {
      List<Choice.Judged> own =
          taken.stream()
              .filter(each -> each.profile().equals(profile))
              .map(each -> new Choice.Judged(each.rule(), strengths.getOrDefault(each, CLEAR)))
              .toList();
      rules.addAll(own.size() == 2 ? own.get(0).and(own.get(1)).map(List::of).orElse(own) : own);
    }
    return rules;
  }

  /**
   * Of several that stand out at the same places, only the strongest, since they say much the same.
   */
  private List<Choice.Judged> runnersUp() {
    Set<Object> places = new HashSet<>();
    return runnersUp.stream()
        .sorted(Comparator.comparingDouble(each -> -each.strength()))
        .filter(
            each ->
                open.contains(each.proposal())
                    && each.proposal().tail().beyond() == 0
                    && places.add(each.proposal().statistic().places()))
        .limit(MOST_RUNNERS_UP)
        .map(each -> new Choice.Judged(each.proposal().rule(), each.strength()))
        .toList();
  }
}
