package dev.acq.grounder.general;

import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Deferred;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.grounder.instances.Copies;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.grounder.instances.Instances;
import dev.acq.patterns.Range;
import dev.acq.patterns.Rule;
import dev.acq.patterns.instances.Plan;
import java.util.Optional;
import java.util.function.Function;

/** A rule as a constraint on the copies of some instances. */
public final class RuleConstraint extends Deferred {
  private final Rule rule;
  private final Copies copies;
  private final Instances instances;
  private final Function<int[], Optional<Boolean>> known;

  /** The function may tell at once whether the values of one of the model's examples violate it. */
  RuleConstraint(
      Rule rule, Copies copies, Instances instances, Function<int[], Optional<Boolean>> known) {
    this.rule = rule;
    this.copies = copies;
    this.instances = instances;
    this.known = known;
  }

  public static RuleConstraint of(Rule rule, Copies copies, Instances instances) {
    return new RuleConstraint(rule, copies, instances, values -> Optional.empty());
  }

  public Rule rule() {
    return rule;
  }

  public Copies copies() {
    return copies;
  }

  public Instances instances() {
    return instances;
  }

  /** Whether the built-in library made it, which words it and has very many of its kind. */
  public static boolean isBuiltIn(Constraint constraint) {
    return constraint instanceof RuleConstraint general
        && !(general.rule.statistic() instanceof Written);
  }

  /** The smallest instance's share of some values that violates it. */
  public Optional<Plan> violator(int[] values) {
    return copies.plans(values).stream().filter(this::isViolatedBy).findFirst();
  }

  @Override
  protected Constraint unfold() {
    return copies.conjunction(instance -> term(rule, instance));
  }

  /** A rule in one instance, with no relation compiled for it. */
  public static Term term(Rule rule, GroundInstance instance) {
    if (!rule.range().appliesTo(instance.instance())) {
      return Terms.truth(true);
    }
    Range range = rule.range().guardedBy(null);
    return rule.statistic() instanceof Written written
        ? written.ground(range, instance.instance())
        : instance.condition(rule.statistic().source(range));
  }

  @Override
  public String source(Vocabulary vocabulary) {
    return rule.source();
  }

  @Override
  public int[] scope() {
    return copies.variables();
  }

  @Override
  public int[] scopeIn(int[] values) {
    return copies.variablesIn(values);
  }

  @Override
  public boolean isViolatedBy(int[] values) {
    return known.apply(values).orElseGet(() -> violator(values).isPresent());
  }

  private boolean isViolatedBy(Plan plan) {
    if (rule.statistic() instanceof Written written && written.hasHole() && !plan.isComplete()) {
      GroundInstance instance = instances.of(plan.instance());
      return instance.constraints().of(term(rule, instance)).isViolatedBy(plan.values());
    }
    return rule.isBrokenBy(plan);
  }
}
