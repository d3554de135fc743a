package dev.acq.patterns.bounds;

import dev.acq.core.Assignment;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Observations;
import dev.acq.patterns.instances.Plan;
import dev.acq.patterns.instances.Schema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The labelled examples of a model, by instance. */
public final class Sample {
  private final Observations seen;
  private final List<Plan> positives;
  private final List<Plan> negatives;
  private final List<Instance> instances;
  private final int[] instanceOf;
  private final Map<Plan, Integer> positionOf = new HashMap<>();
  private final SizeFormulas formulas;

  /** A positive example that occurs twice is kept once, since it is no further evidence. */
  public Sample(Schema schema, List<Instance> all, List<Plan> positives, List<Plan> negatives) {
    Map<List<Object>, Integer> known = new HashMap<>();
    this.positives = new ArrayList<>();
    for (Plan plan : positives) {
      int position =
          known.computeIfAbsent(
              List.of(plan.instance(), Assignment.of(plan.values())), key -> this.positives.size());
      if (position == this.positives.size()) {
        this.positives.add(plan);
      }
      positionOf.put(plan, position);
    }
    this.negatives = List.copyOf(negatives);
    for (int at = 0; at < negatives.size(); at++) {
      positionOf.put(negatives.get(at), this.positives.size() + at);
    }
    this.seen = new Observations(schema, all, this.positives);
    this.instances =
        this.positives.stream()
            .map(Plan::instance)
            .distinct()
            .sorted(Comparator.comparingInt(each -> each.vocabulary().size()))
            .toList();
    Map<Instance, Integer> positions = new HashMap<>();
    instances.forEach(each -> positions.put(each, positions.size()));
    this.instanceOf =
        this.positives.stream()
            .mapToInt(plan -> positions.getOrDefault(plan.instance(), 0))
            .toArray();
    this.formulas = new SizeFormulas(seen, instances);
  }

  public Observations seen() {
    return seen;
  }

  public List<Plan> positives() {
    return positives;
  }

  public List<Plan> negatives() {
    return negatives;
  }

  /** Those that have a positive example, the smallest first. */
  public List<Instance> instances() {
    return instances;
  }

  /** The position among {@link #instances} of a positive example's. */
  public int instanceOf(int positive) {
    return instanceOf[positive];
  }

  /** Where a labelled example stands among the positive ones and then the negative. */
  public Optional<Integer> position(Plan plan) {
    return Optional.ofNullable(positionOf.get(plan));
  }

  public Plan plan(int position) {
    return position < positives.size()
        ? positives.get(position)
        : negatives.get(position - positives.size());
  }

  public SizeFormulas formulas() {
    return formulas;
  }
}
