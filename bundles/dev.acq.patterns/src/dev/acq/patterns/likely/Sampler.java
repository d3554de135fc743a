package dev.acq.patterns.likely;

import dev.acq.core.ArrayShape;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.patterns.Rule;
import dev.acq.patterns.bounds.Sample;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Plan;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws plans that keep some rules, by walks from the positive examples. */
final class Sampler {
  /** About so many cells are walked at the lowest effort. */
  private static final int CELLS = 800;

  private static final int CELLS_DRAWN = 3_000;
  private static final int FEWEST_PLANS = 3;
  private static final int MOST_PLANS = 12;
  private static final int MOST_WALKS = 16;
  private static final int FEWEST_MOVES = 20;
  private static final int SEEKING_ATTEMPTS = 12;

  /** An example with more than one blank in so many cells is no start for a walk. */
  private static final int CELLS_PER_BLANK = 10;

  private record Key(Rule rule, Instance instance) {}

  private final Cancellation cancellation;
  private final List<Plan> starts = new ArrayList<>();
  private final Map<Key, Watch> watches = new ConcurrentHashMap<>();
  private long round;

  /** The examples are taken from each instance in turn. */
  Sampler(Sample sample, Cancellation cancellation) {

    this.cancellation = cancellation;
    Map<Instance, Integer> taken = new HashMap<>();
    NavigableMap<Integer, List<Plan>> turns = new TreeMap<>();
    sample.positives().stream()
        .flatMap(plan -> completed(plan).stream())
        .forEach(
            plan ->
                turns
                    .computeIfAbsent(
                        taken.merge(plan.instance(), 1, Integer::sum), turn -> new ArrayList<>())
                    .add(plan));
    turns.values().forEach(starts::addAll);
  }

  /** A few blanks take some value of their array, since a walk needs a whole plan. */
  private static Optional<Plan> completed(Plan plan) {
    if (plan.isComplete()) {
      return Optional.of(plan);
    }
    int[] values = plan.values().clone();
    int blanks = 0;
    for (ArrayShape shape : plan.instance().vocabulary().shapes()) {
      for (int at = shape.first(); at < shape.first() + shape.size(); at++) {
        if (values[at] == Assignment.MISSING) {
          values[at] =
              at == shape.first()
                  ? shape.domain().value(0)
                  : values[shape.first() + (at - shape.first()) / 2];
          blanks++;
        }
      }
    }
    return blanks * CELLS_PER_BLANK > values.length
        ? Optional.empty()
        : Optional.of(new Plan(plan.name(), plan.instance(), values));
  }

  /**
   * Each draw is another, and the same in every run.
   *
   * @param doubted a rule that walks which are stuck should try to break
   */
  Chance draw(List<Rule> rules, Effort level, @Nullable Rule doubted) {
    int effort = level.work();
    List<Plan> chosen = new ArrayList<>();
    long cells = 0;
    for (int at = 0;
        at < Math.min(starts.size(), MOST_WALKS * effort) && cells < (long) CELLS * effort;
        at++) {
      Plan start = starts.get((int) ((round * MOST_WALKS + at) % starts.size()));
      chosen.add(start);
      cells += start.values().length;
    }
    int plans =
        (int)
            Math.max(
                FEWEST_PLANS,
                Math.min(
                    (long) MOST_PLANS * effort, (long) CELLS_DRAWN * effort / Math.max(1, cells)));
    long seed = ++round << Integer.SIZE;
    return new Chance(
        IntStream.range(0, chosen.size())
            .parallel()
            .mapToObj(at -> walk(chosen.get(at), rules, plans, doubted, seed + at))
            .toList());
  }

  private Chance.Trail walk(
      Plan start, List<Rule> rules, int count, @Nullable Rule doubted, long seed) {
    Instance instance = start.instance();
    // A defined variable follows the others, so it binds nothing and needs no moves.
    BitSet movable = new BitSet();
    movable.set(0, start.values().length);
    List<Watch> kept = new ArrayList<>();
    for (Rule rule : rules) {
      rule.statistic()
          .defined()
          .ifPresentOrElse(
              defined -> movable.clear(instance.block(defined).first()),
              () -> kept.add(watch(rule, instance)));
    }
    Walk walk = new Walk(start, kept, movable.stream().toArray(), seed);
    int moves = Math.max(FEWEST_MOVES, 2 * start.values().length);
    walk.advance(moves);
    if (doubted != null && walk.isStuck()) {
      walk.seekBreach(watch(doubted, instance), SEEKING_ATTEMPTS);
    }
    List<int[]> plans = new ArrayList<>();
    while (plans.size() < count) {
      cancellation.check();
      walk.advance(moves);
      plans.add(walk.values());
    }
    return new Chance.Trail(instance, plans);
  }

  private Watch watch(Rule rule, Instance instance) {
    return watches.computeIfAbsent(new Key(rule, instance), key -> new Watch(rule, instance));
  }
}
