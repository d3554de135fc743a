package dev.acq.analysis.rules;

import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Given;
import dev.acq.core.term.Operator;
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
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the lines of a model's networks. */
record Lines(GroundModel model) {
  Instances instances() {
    return model.drafts().instances();
  }

  NetworkRule of(Constraint constraint, @Nullable String name, Member.Standing standing) {
    return of(constraint, name, vocabulary -> Optional.empty(), standing);
  }

  NetworkRule of(Candidate candidate, Member.Standing standing) {
    return of(candidate.constraint(), candidate.name(), candidate::asWritten, standing);
  }

  /** All the givens of one statement. */
  NetworkRule of(List<Given> givens) {
    Given first = givens.get(0);
    return givens.size() == 1
        ? of(first)
        : of(
            constraint(
                new Term.Apply(
                    Operator.AND, givens.stream().map(each -> each.constraint().term()).toList())),
            first.name() == null ? null : first.family().title(),
            vocabulary -> first.family().body().source(List.of(), vocabulary),
            Member.Standing.GIVEN);
  }

  NetworkRule of(Given given) {
    return of(
        given.constraint(),
        given.name(),
        vocabulary -> given.family().body().source(given.binding(), vocabulary),
        Member.Standing.GIVEN);
  }

  NetworkRule of(
      Constraint constraint,
      @Nullable String name,
      Function<Vocabulary, Optional<String>> asWritten,
      Member.Standing standing) {
    Rule rule =
        constraint instanceof RuleConstraint general
            ? general.rule()
            : Written.of(constraint, name, asWritten, instances());
    return new NetworkRule(rule, standing, constraint, name);
  }

  /** For a model that is {@link GroundModel#general general}. */
  NetworkRule of(Rule rule, Member.Standing standing) {
    String name =
        rule.statistic() instanceof Written written && !written.title().isEmpty()
            ? Written.nameOf(rule)
            : null;
    Constraint constraint =
        RuleConstraint.of(rule, model.general().orElseThrow().copies(), instances());
    return new NetworkRule(rule, standing, constraint, name);
  }

  NetworkRule of(Member member, Member.Standing standing) {
    if (member instanceof Member.Single single) {
      return of(single.candidate(), standing);
    }
    return member instanceof Member.Known known
        ? of(known.given())
        : of(constraint(member.term(model.vocabulary())), member.name(), standing);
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
