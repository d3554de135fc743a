package dev.acq.analysis;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.learner.Learned;
import dev.acq.learner.reduce.Member;
import dev.acq.solver.Solutions;
import dev.acq.solver.Solver;
import java.util.List;
import java.util.OptionalLong;

/** Sets up the search for the solutions of a network. */
final class Search {
  private Search() {}

  static Solutions of(
      Learned learned, List<Member> network, OptionalLong seed, Cancellation cancellation) {
    Problem problem = learned.problem();
    Solver solver = new Solver(problem.vocabulary());
    problem.givens().forEach(given -> solver.require(given.constraint()));
    for (Member member : network) {
      member.candidates().forEach(id -> solver.require(problem.candidates().get(id).constraint()));
      if (member instanceof Member.Chosen chosen) {
        solver.require(chosen.constraint());
      }
    }
    List<Assignment> positives =
        problem.examples().stream()
            .filter(example -> example.label() == Label.POSITIVE)
            .map(Example::values)
            .filter(Assignment::isComplete)
            .filter(
                values ->
                    problem.givens().stream().noneMatch(g -> g.constraint().isViolatedBy(values)))
            // A likely rule may have exceptions.
            .filter(
                values ->
                    network.stream()
                        .noneMatch(
                            each ->
                                each instanceof Member.Chosen chosen
                                    && chosen.constraint().isViolatedBy(values)))
            .toList();
    if (seed.isPresent()) {
      solver.seed(seed.getAsLong());
    } else if (positives.isEmpty()) {
      // Learning had to find a solution of its own, which may have been hard.
      learned.solution().ifPresent(solver::stayNear);
    }
    return new Solutions(solver, positives, cancellation);
  }
}
