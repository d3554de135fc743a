package dev.acq.analysis.instances;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Problem;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.term.Terms;
import dev.acq.grounder.general.General;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.grounder.instances.Draft;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.language.Spelling;
import dev.acq.learner.Learned;
import dev.acq.learner.Learner;
import dev.acq.learner.Verdict;
import dev.acq.learner.VersionSpace;
import dev.acq.patterns.instances.NoSuchIndexException;
import java.util.List;

/**
 * The version space of a model with inputs, on the variables of one instance. Whether a network
 * accepts an example depends on that example's instance alone, so witnesses, questions and verdicts
 * can be sought there.
 */
public final class InstanceSpaces {
  private InstanceSpaces() {}

  /**
   * With the same ids and positions. An example of another instance keeps what it taught, and loses
   * its values. The instance need not be among those seen.
   */
  public static VersionSpace of(
      General general, VersionSpace space, GroundInstance instance, Cancellation cancellation) {
    Problem moved = general.on(space.problem(), instance);
    Assignment blank = Assignment.of(Assignment.blank(instance.vocabulary().size()));
    List<Example> examples =
        general.examples().stream()
            .map(
                each ->
                    new Example(
                        each.name(),
                        each.label(),
                        each.instance().equals(instance) ? each.values() : blank))
            .toList();
    // Searches look at every candidate, and the excluded built-in ones are not worth grounding.
    Constraint nothing = instance.constraints().of(Terms.truth(true));
    List<Candidate> candidates =
        moved.candidates().stream()
            .map(
                each ->
                    space.isExcluded(each.id()) && RuleConstraint.isBuiltIn(each.constraint())
                        ? new Candidate(
                            each.id(), nothing, each.name(), each.family(), each.binding())
                        : each)
            .toList();
    return space.transferredTo(
        new Problem(moved.constraints(), candidates, moved.givens(), moved.rules(), examples),
        cancellation);
  }

  /**
   * The verdict on a plan with any inputs. What is only implied at the sizes seen does not count at
   * another.
   *
   * @throws InvalidInputException if a rule cannot be read in its instance
   */
  public static Verdict verdict(
      General general, Learned learned, Draft plan, Cancellation cancellation) {
    GroundInstance instance = plan.instance();
    if (general.copies().instances().contains(instance)
        && plan.values().assigned().findAny().isPresent()) {
      return learned.verdict(general.copies().lift(instance, plan.plan().values()), cancellation);
    }
    try {
      return byClauses(of(general, learned.space(), instance, cancellation), cancellation)
          .verdict(plan.values(), cancellation);
    } catch (NoSuchIndexException e) {
      throw new InvalidInputException(
          plan.location(),
          Spelling.code(String.valueOf(e.getMessage()))
              + " is no index here, as it was in every example");
    }
  }

  /** What follows with no search, and so holds in every instance. */
  public static Learned byClauses(VersionSpace space, Cancellation cancellation) {
    return Learner.learn(space, Inference.CLAUSES, Budget.of(Learner.DEFAULT_BUDGET, cancellation));
  }
}
