package dev.acq.analysis.rules;

import dev.acq.core.constraint.Constraint;
import dev.acq.core.term.Term;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.general.Decision;
import dev.acq.grounder.general.General;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.grounder.general.Written;
import dev.acq.grounder.instances.Instances;
import dev.acq.learner.reduce.Member;
import dev.acq.patterns.Rule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the lines of a model's networks. */
record Lines(GroundModel model) {
  Instances instances() {
    return model.drafts().instances();
  }

  NetworkRule of(Constraint constraint, @Nullable String name, Member.Standing standing) {
    Rule rule =
        constraint instanceof RuleConstraint general
            ? general.rule()
            : Written.of(constraint, name, instances());
    return new NetworkRule(rule, standing, constraint, name);
  }

  /** For a model that is {@link GroundModel#general general}. */
  NetworkRule of(Rule rule, Member.Standing standing) {
    String name =
        rule.statistic() instanceof Written written && !written.title().isEmpty()
            ? rule.sentence()
            : null;
    Constraint constraint =
        RuleConstraint.of(rule, model.general().orElseThrow().copies(), instances());
    return new NetworkRule(rule, standing, constraint, name);
  }

  NetworkRule of(Member member, Member.Standing standing) {
    return of(constraint(member.term(model.vocabulary())), member.name(), standing);
  }

  Constraint constraint(Term term) {
    return model.problem().constraints().of(term);
  }

  /** The rules that the model accepts, or else those that it rejects. */
  List<Rule> decided(boolean accepted) {
    return model.general().map(General::decisions).orElse(List.of()).stream()
        .filter(each -> each.isAccepted() == accepted)
        .map(Decision::rule)
        .toList();
  }
}
