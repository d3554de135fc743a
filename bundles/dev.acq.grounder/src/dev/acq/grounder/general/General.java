package dev.acq.grounder.general;

import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.Problem;
import dev.acq.grounder.instances.Copies;
import dev.acq.grounder.instances.Draft;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.grounder.instances.Instances;
import dev.acq.patterns.bounds.Profile;
import dev.acq.patterns.bounds.Sample;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What a model with inputs, holes, built-in patterns or decisions has beyond its ground problem.
 *
 * @param examples those of the problem, in its order, each in its own instance
 * @param profiles of every statistic in its library
 * @param hasBuiltIns whether the library has {@code patterns} without a relation
 */
public record General(
    Instances instances,
    Copies copies,
    List<Draft> examples,
    Sample sample,
    List<Profile> profiles,
    List<Decision> decisions,
    boolean hasBuiltIns) {
  public boolean hasInputs() {
    return instances.signature().hasInputs();
  }

  /** The same candidates and givens on one instance, which need not be among those seen. */
  public Problem on(Problem problem, GroundInstance instance) {
    if (copies.isPlain() && copies.instances().contains(instance)) {
      return problem.withExamples(List.of());
    }
    Copies only = Copies.of(instance);
    UnaryOperator<Constraint> move =
        constraint -> RuleConstraint.of(((RuleConstraint) constraint).rule(), only, instances);
    return new Problem(
        instance.constraints(),
        problem.candidates().stream()
            .map(
                each ->
                    new Candidate(
                        each.id(),
                        move.apply(each.constraint()),
                        each.name(),
                        each.family(),
                        each.binding()))
            .toList(),
        problem.givens().stream()
            .map(
                each ->
                    new Given(
                        each.id(),
                        move.apply(each.constraint()),
                        each.name(),
                        each.family(),
                        each.binding()))
            .toList(),
        problem.rules(),
        List.of());
  }
}
