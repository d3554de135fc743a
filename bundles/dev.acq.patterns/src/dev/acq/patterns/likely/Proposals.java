package dev.acq.patterns.likely;

import dev.acq.core.Names;
import dev.acq.core.problem.Side;
import dev.acq.core.term.Bounds;
import dev.acq.patterns.Limit;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import dev.acq.patterns.Rule;
import dev.acq.patterns.Statistic;
import dev.acq.patterns.bounds.Histogram;
import dev.acq.patterns.bounds.Profile;
import dev.acq.patterns.bounds.Sample;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Finds the bounds of one statistic that the examples alone make plausible. */
final class Proposals {
  /** The share of the examples that must reach a bound, unless that is more than this many. */
  private static final double REACHING_SHARE = 0.35;

  private static final double NEARING_SHARE = 0.6;
  private static final int MANY_REACHING = 10;

  /** At least so many readings are at a bound for each that is beyond it. */
  private static final int REACHED_PER_EXCEPTION = 5;

  /**
   * Likewise where readings also lie inside the bound, so that one beyond may be just their tail.
   */
  private static final int REACHED_PER_EXCEPTION_IN_TAIL = 15;

  private static final int READINGS_PER_EXCEPTION = 40;
  private static final int EXAMPLES_PER_WRONG_ONE = 10;
  private static final int MOST_TIGHTENINGS = 4;
  private static final int MOST_COMPLEXITY_WITH_FORMULA = 5;

  /** A reading is at the bound within this part of the way from there to the median. */
  private static final int NEAR_PART = 4;

  /** Where that way is shorter than this, only the bound itself counts. */
  private static final int WIDE = 8;

  private final Profile profile;
  private final Statistic statistic;
  private final Sample sample;
  private final int instances;

  private Proposals(Profile profile) {
    this.profile = profile;
    this.statistic = profile.statistic();
    this.sample = profile.sample();
    this.instances = sample.instances().size();
  }

  /** Where a lower and an upper bound are one, they make one proposal. */
  static List<Proposal> of(Profile profile) {
    Proposals proposals = new Proposals(profile);
    List<Proposal> all = new ArrayList<>();
    for (Side side : profile.statistic().sides()) {
      for (Proposal found : proposals.on(side)) {
        Optional<Proposal> opposite =
            all.stream()
                .filter(
                    each ->
                        each.rule().range().limit(side) == null
                            && each.rule().range().and(found.rule().range()).isExact())
                .findFirst();
        opposite.ifPresent(all::remove);
        all.add(opposite.map(each -> exact(each, found)).orElse(found));
      }
    }
    all.removeIf(
        each ->
            each.rule().range().sides().stream()
                .allMatch(
                    side ->
                        profile.isVacuous(
                            side, Objects.requireNonNull(each.rule().range().limit(side)))));
    return all.stream().map(new SizeGuard(profile)::guarded).toList();
  }

  private static Proposal exact(Proposal one, Proposal other) {
    Rule rule = new Rule(one.statistic(), one.rule().range().and(other.rule().range()));
    double beyond = one.tail().beyond() + other.tail().beyond();
    double readings = one.tail().readings();
    return new Proposal(
        one.profile(), rule, one.complexity(), 0, new Tail(readings, beyond, readings - beyond, 0));
  }

  private List<Proposal> on(Side side) {
    List<Proposal> found = new ArrayList<>();
    if (statistic.onlyBound().isPresent()) {
      constant(side, statistic.onlyBound().getAsInt()).ifPresent(found::add);
      return found;
    }
    int none = Readings.none(side);
    int[] extremes = profile.ofInstances(side);
    Optional<Proposal> formula =
        sample
            .formulas()
            .fit(extremes, none)
            .or(() -> sample.formulas().justBeyond(extremes, side))
            .or(
                () ->
                    sample
                        .formulas()
                        .fit(
                            IntStream.range(0, instances).map(at -> usual(side, at)).toArray(),
                            none))
            .filter(
                fit ->
                    statistic.unit().isPlain()
                        && statistic.complexity() + fit.complexity()
                            <= MOST_COMPLEXITY_WITH_FORMULA)
            .flatMap(
                fit ->
                    propose(
                        side,
                        Limit.of(fit.formula()),
                        fit.values(),
                        fit.complexity() + (sample.formulas().areMany() ? 1 : 0)));
    formula.ifPresent(found::add);
    if (formula.isEmpty() || formula.get().complexity() > statistic.complexity()) {
      NavigableSet<Integer> readings =
          new TreeSet<>(Comparator.comparingLong(value -> (long) -side.sign() * value));
      for (int instance = 0; instance < instances; instance++) {
        Histogram histogram = profile.histogram(instance);
        for (int rank = 0; rank < Math.min(histogram.size(), MOST_TIGHTENINGS); rank++) {
          readings.add(histogram.value(side, rank));
        }
      }
      readings.stream()
          .limit(MOST_TIGHTENINGS)
          .flatMap(bound -> constant(side, bound).stream())
          .findFirst()
          .ifPresent(found::add);
    }
    return found;
  }

  /** The extreme reading of an instance, less a few that stand apart. */
  private int usual(Side side, int instance) {
    Histogram histogram = profile.histogram(instance);
    int beyond = 0;
    for (int rank = 0;
        rank < histogram.size() && beyond * EXAMPLES_PER_WRONG_ONE <= histogram.total();
        rank++) {
      if (rank > 0 && histogram.count(side, rank) >= REACHED_PER_EXCEPTION * beyond) {
        return histogram.value(side, rank);
      }
      beyond += histogram.count(side, rank);
    }
    return histogram.size() == 0 ? Readings.none(side) : histogram.value(side, 0);
  }

  private Optional<Proposal> constant(Side side, int bound) {
    if (statistic.isBetterSaidByAnother(side, bound)) {
      return Optional.empty();
    }
    int[] bounds = new int[instances];
    Arrays.fill(bounds, bound);
    return propose(side, Limit.of(bound, statistic.unit()), bounds, 0)
        .map(proposal -> rounded(proposal, side, bound));
  }

  private Optional<Proposal> propose(Side side, Limit limit, int[] bounds, int complexity) {
    int near = statistic.onlyBound().isPresent() ? 0 : near(side, bounds);
    int readings = 0;
    int exceptions = 0;
    int reached = 0;
    int inside = 0;
    BitSet present = new BitSet();
    BitSet reaching = new BitSet();
    for (int instance = 0; instance < instances; instance++) {
      Histogram histogram = profile.histogram(instance);
      int beyond = histogram.beyond(side, bounds[instance]);
      int at = histogram.beyond(side, bounds[instance] - (long) side.sign() * (near + 1)) - beyond;
      readings += histogram.total();
      exceptions += beyond;
      reached += at;
      inside +=
          histogram.beyond(side, bounds[instance] - 2L * side.sign() * (near + 1)) - at - beyond;
      present.set(instance, histogram.total() > 0);
      reaching.set(instance, at > 0);
    }
    int examples = 0;
    int examplesReaching = 0;
    int examplesBeyond = 0;
    for (int example = 0; example < sample.positives().size(); example++) {
      int extreme = profile.ofPositive(side, example);
      if (extreme != Readings.none(side)) {
        long excess = side.excess(extreme, bounds[sample.instanceOf(example)]);
        examples++;
        examplesReaching += excess >= -near ? 1 : 0;
        examplesBeyond += excess > 0 ? 1 : 0;
      }
    }
    boolean areFew =
        exceptions * (inside > 0 ? REACHED_PER_EXCEPTION_IN_TAIL : REACHED_PER_EXCEPTION) <= reached
            && 2 * examplesBeyond <= examples + 1
            && (exceptions * READINGS_PER_EXCEPTION <= readings
                || examplesBeyond * EXAMPLES_PER_WRONG_ONE <= examples);
    boolean isReached =
        reached > 0 && examplesReaching >= Math.min(MANY_REACHING, share(limit, near) * examples);
    if (!areFew
        || !isReached
        || (statistic.onlyBound().isEmpty() && !isReachedAtAllSizes(present, reaching))) {
      return Optional.empty();
    }
    Rule rule = new Rule(statistic, Range.of(side, limit));
    return Optional.of(
        new Proposal(
            profile,
            rule,
            statistic.complexity() + complexity,
            near,
            new Tail(readings, exceptions, reached, inside)));
  }

  /** An input was not fitted to the examples, and so need not be reached by many. */
  private static double share(Limit limit, int near) {
    if (limit.constant().isEmpty()) {
      return Names.isBare(limit.source()) ? 0 : REACHING_SHARE;
    }
    return near > 0 ? NEARING_SHARE : REACHING_SHARE;
  }

  private int near(Side side, int[] bounds) {
    long sum = 0;
    long count = 0;
    for (int instance = 0; instance < instances; instance++) {
      Histogram histogram = profile.histogram(instance);
      if (histogram.total() > 0) {
        sum +=
            Math.max(0, -side.excess(histogram.median(side), bounds[instance])) * histogram.total();
        count += histogram.total();
      }
    }
    return count == 0 || sum / count < WIDE ? 0 : (int) (sum / count / NEAR_PART);
  }

  /** A bound that only the larger instances reach, or only the smaller, moves with the size. */
  private boolean isReachedAtAllSizes(BitSet present, BitSet reachingInstances) {
    IntUnaryOperator size = instance -> sample.instances().get(instance).vocabulary().size();
    int[] bySize = present.stream().map(size).distinct().toArray();
    BitSet reaching = new BitSet();
    reachingInstances.stream().map(size).forEach(reaching::set);
    int half = Math.max(1, bySize.length / 2);
    return Arrays.stream(bySize, 0, half).anyMatch(reaching::get)
        && Arrays.stream(bySize, bySize.length - half, bySize.length).anyMatch(reaching::get);
  }

  /**
   * Among many different readings the true bound is seldom met exactly. This takes the roundest
   * number within a few of the gaps between the readings next to it.
   */
  private static Proposal rounded(Proposal proposal, Side side, int bound) {
    if (proposal.near() == 0) {
      return proposal;
    }
    int atBound = 0;
    for (int instance = 0; instance < proposal.profile().sample().instances().size(); instance++) {
      atBound += proposal.profile().histogram(instance).beyond(side, (long) bound - side.sign());
    }
    boolean isCliff =
        (atBound - proposal.tail().beyond() - 1) * proposal.near() > 2 * proposal.tail().reached();
    long slack =
        isCliff
            ? 0
            : Math.min(
                proposal.near(), 1 + (long) (4.0 * proposal.near() / proposal.tail().reached()));
    long outward = (long) side.sign() * bound;
    long best = outward;
    for (long step = 5; step <= Bounds.LIMIT; step *= Long.toString(step).startsWith("5") ? 2 : 5) {
      long next = -Math.floorDiv(-outward, step) * step;
      best = next - outward <= slack ? next : best;
    }
    return proposal.with(
        Range.of(side, Limit.of((int) (side.sign() * best), proposal.statistic().unit())), 0);
  }
}
