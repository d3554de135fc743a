package dev.acq.patterns.likely;

import dev.acq.core.problem.Side;
import dev.acq.patterns.Range;
import dev.acq.patterns.Statistic;
import dev.acq.patterns.bounds.Profile;
import dev.acq.patterns.bounds.Sample;
import dev.acq.patterns.instances.Formula;
import java.util.IntSummaryStatistics;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Keeps a constant bound to the sizes seen, unless it was reached at sizes far apart. */
final class SizeGuard {
  /** Constants up to this are taken to be part of the rule, and not of the size. */
  private static final int STRUCTURAL = 3;

  private static final double DIFFERENT_SIZE = 1.25;

  private final Profile profile;
  private final Statistic statistic;
  private final Sample sample;

  SizeGuard(Profile profile) {
    this.profile = profile;
    this.statistic = profile.statistic();
    this.sample = profile.sample();
  }

  Proposal guarded(Proposal proposal) {
    Range range = proposal.rule().range();
    Side side = range.sides().get(0);
    OptionalInt constant = Objects.requireNonNull(range.limit(side)).constant();
    if (!sample.seen().schema().hasInputs()
        || constant.isEmpty()
        || constant.getAsInt() == 0
        || statistic.onlyBound().isPresent()) {
      return proposal;
    }
    Optional<Formula> size =
        statistic
            .extent()
            .filter(this::variesWithInputs)
            .or(
                () ->
                    statistic
                        .numbers()
                        .filter(array -> Math.abs(constant.getAsInt()) > STRUCTURAL)
                        .map(Formula::domainSize)
                        .filter(this::variesWithInputs));
    if (size.isEmpty()) {
      return proposal;
    }
    IntSummaryStatistics seen =
        sample.instances().stream().mapToInt(size.get()::in).summaryStatistics();
    IntSummaryStatistics reaching =
        IntStream.range(0, sample.instances().size())
            .filter(
                at ->
                    profile
                            .histogram(at)
                            .beyond(
                                side, constant.getAsInt() - side.sign() * (proposal.near() + 1L))
                        > 0)
            .map(at -> size.get().in(sample.instances().get(at)))
            .summaryStatistics();
    if (reaching.getCount() > 0 && reaching.getMax() >= DIFFERENT_SIZE * reaching.getMin()) {
      return proposal;
    }
    Formula guard =
        range.isExact()
            ? size.get().isBetween(seen.getMin(), seen.getMax())
            : size.get()
                .is(
                    side.comparison(),
                    Formula.of(side == Side.AT_MOST ? seen.getMax() : seen.getMin()));
    return proposal.with(range.guardedBy(guard), 1);
  }

  private boolean variesWithInputs(Formula size) {
    return sample.seen().schema().mentionsInput().test(size.source());
  }
}
