package dev.acq.analysis.rules;

import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Family;
import dev.acq.learner.Learned;
import dev.acq.learner.reduce.Member;
import dev.acq.learner.reduce.Reducer;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The open lines of a listed model's learned network that nobody has accepted or rejected. */
record OpenLines(Lines lines, Learned learned) {
  /** A person judges a condition on so few variables more easily by an example. */
  private static final int FEW_VARIABLES = 4;

  /** Whether it is written for a whole row, day or plan. */
  static boolean isOfFamily(Candidate candidate) {
    return candidate.family().kind() == Family.Kind.WRITTEN
        && (!candidate.family().places().isEmpty()
            || candidate.constraint().scope().length > FEW_VARIABLES);
  }

  Stream<Member> all(Cancellation cancellation) {
    if (learned.state().isBroken()) {
      return Stream.empty();
    }
    Set<Constraint> decided =
        Stream.of(true, false)
            .flatMap(accepted -> lines.decided(accepted).stream())
            .map(rule -> lines.constraint(lines.of(rule, Member.Standing.OPEN).constraint().term()))
            .collect(Collectors.toSet());
    return Reducer.reduce(learned.problem(), learned.space().alive(), learned.fixed(), cancellation)
        .stream()
        .filter(member -> member.standing() == Member.Standing.OPEN)
        .filter(
            member ->
                decided.isEmpty()
                    || !decided.contains(
                        lines.constraint(member.term(learned.problem().vocabulary()))));
  }
}
