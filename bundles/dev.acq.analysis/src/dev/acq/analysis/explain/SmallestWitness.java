package dev.acq.analysis.explain;

import dev.acq.analysis.instances.InstanceSpaces;
import dev.acq.core.Budget;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Label;
import dev.acq.grounder.general.General;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.learner.Clause;
import dev.acq.learner.Learned;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.explain.Reason;
import dev.acq.learner.explain.Reasons;
import dev.acq.patterns.instances.Plan;
import java.util.List;
import java.util.function.Supplier;

/** Finds why a candidate of a model with inputs is open, one instance at a time. */
final class SmallestWitness {
  private SmallestWitness() {}

  /** A witness has values for the copy of one instance, the smallest in which one was found. */
  static Reason.Open of(
      General general, Learned learned, int candidate, Reasons reasons, Supplier<Budget> budget) {
    Constraint constraint = learned.problem().candidates().get(candidate).constraint();
    long tested =
        general.examples().stream()
            .filter(each -> each.label() == Label.POSITIVE && each.plan().isComplete())
            .count();
    List<Clause> clauses =
        reasons.credits().clauses().distinct().stream()
            .filter(each -> each.candidates().contains(candidate))
            .toList();
    Reason.Doubt doubt = new Reason.Entailed();
    for (GroundInstance instance : general.copies().instances()) {
      Budget share = budget.get();
      VersionSpace space =
          InstanceSpaces.of(general, learned.space(), instance, share.cancellation());
      Reason own =
          new Reasons(InstanceSpaces.byClauses(space, share.cancellation())).of(candidate, share);
      if (own instanceof Reason.Open open && open.doubt() instanceof Reason.Witness found) {
        doubt = new Reason.Witness(general.copies().lift(instance, found.values().view()));
        break;
      } else if (own instanceof Reason.Open open && open.doubt() instanceof Reason.Undecided) {
        doubt = open.doubt();
      }
    }
    if (doubt instanceof Reason.Undecided && learned.witness(candidate).isPresent()) {
      Plan plan =
          ((RuleConstraint) constraint)
              .violator(learned.witness(candidate).orElseThrow().view())
              .orElseThrow();
      doubt =
          new Reason.Witness(
              general.copies().lift(general.instances().of(plan.instance()), plan.values()));
    }
    return new Reason.Open(doubt, (int) tested, clauses);
  }
}
