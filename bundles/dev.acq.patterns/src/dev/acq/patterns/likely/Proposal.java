package dev.acq.patterns.likely;

import dev.acq.patterns.Probe;
import dev.acq.patterns.Range;
import dev.acq.patterns.Rule;
import dev.acq.patterns.Statistic;
import dev.acq.patterns.bounds.Profile;
import dev.acq.patterns.bounds.Sample;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Plan;
import java.util.stream.IntStream;

/**
 * A rule that the positive examples keep, or nearly, and that many of them come close to breaking.
 *
 * @param near how far inside a bound a reading counts as reaching it
 */
record Proposal(Profile profile, Rule rule, int complexity, int near, Tail tail) {
  Statistic statistic() {
    return rule.statistic();
  }

  /** The same bound on the same terms at other places, as rows and columns have. */
  boolean isTwinOf(Proposal other) {
    return complexity == other.complexity && saysTheSameAs(other);
  }

  /** Whether it differs from another in its places alone. */
  boolean saysTheSameAs(Proposal other) {
    return !statistic().places().equals(other.statistic().places())
        && statistic().reading().equals(other.statistic().reading())
        && rule.range().words().equals(other.rule.range().words());
  }

  /** Whether each of its places lies within one of another's, in the smallest instance. */
  boolean liesWithin(Proposal other) {
    Instance instance = profile.sample().instances().get(0);
    Probe own = statistic().on(instance);
    Watch wider = new Watch(other.rule, instance);
    // Pairs of cells may share all variables with other pairs, and still be more.
    return tail.readings() <= other.tail.readings()
        && IntStream.range(0, own.places())
            .mapToObj(own::variables)
            .allMatch(
                variables ->
                    variables.length == 0
                        || IntStream.of(wider.placesOf(variables[0]))
                            .anyMatch(
                                place ->
                                    IntStream.of(variables)
                                        .allMatch(
                                            variable ->
                                                IntStream.of(wider.placesOf(variable))
                                                    .anyMatch(each -> each == place))));
  }

  /**
   * Whether it bounds the values themselves, and every example meets the bound. It then says what
   * the domain is.
   */
  boolean delimits() {
    Sample sample = profile.sample();
    return statistic().readsValues()
        && rule.range().sides().stream()
            .allMatch(
                side ->
                    IntStream.range(0, sample.positives().size())
                        .allMatch(
                            example ->
                                profile.ofPositive(side, example)
                                    == rule.range()
                                        .end(side, sample.positives().get(example).instance())));
  }

  /** The chance of a breach at one reading is at most this. */
  double mostChance() {
    double breaches = 0;
    for (Plan plan : profile.sample().positives()) {
      breaches +=
          Double.isFinite(breaches)
              ? statistic().on(plan.instance()).breachesByChance(plan.values())
              : 0;
    }
    return breaches / tail.readings();
  }

  Proposal with(Range range, int more) {
    return new Proposal(profile, new Rule(statistic(), range), complexity + more, near, tail);
  }
}
