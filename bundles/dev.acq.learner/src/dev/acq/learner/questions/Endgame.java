package dev.acq.learner.questions;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Inference;
import dev.acq.learner.Learned;
import dev.acq.learner.Learner;
import dev.acq.learner.State;
import dev.acq.learner.Verdict;
import dev.acq.learner.questions.search.Climber.Summit;
import dev.acq.learner.questions.search.Links;
import dev.acq.solver.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Takes over when the quick searches find nothing. Only the learner, from cold and under its
 * default budget, may say that the model has converged; whatever it leaves open is asked about.
 */
final class Endgame {
  private static final int TRIES = 64;

  private final Board board;
  private final Learned learned;

  Endgame(Board board) {
    this.board = board;
    learned =
        Learner.learn(
            board.space,
            Inference.ENTAILMENT,
            Budget.of(Learner.DEFAULT_BUDGET, board.cancellation));
  }

  Suggestion suggest() {
    if (learned.state() == State.UNSATISFIABLE) {
      return Suggestion.None.UNSATISFIABLE;
    } else if (learned.state() == State.CONVERGED) {
      return Suggestion.None.CONVERGED;
    }
    BitSet aim = board.aim();
    aim.and(learned.open());
    if (aim.isEmpty()) {
      return learned.open().isEmpty() ? Suggestion.None.BUDGET : Suggestion.None.SETTLED;
    }
    List<Integer> leads =
        aim.stream()
            .boxed()
            .sorted(
                Comparator.comparing((Integer each) -> learned.witness(each).isEmpty())
                    .thenComparingDouble(each -> -board.beliefs.odds(each)))
            .limit(TRIES)
            .toList();
    List<Assignment> skippedAgain = new ArrayList<>();
    for (int lead : leads) {
      for (Assignment values : drafts(lead)) {
        if (board.skipped.contains(values)) {
          skippedAgain.add(values);
        } else if (isDiscriminating(values, aim)) {
          return question(values);
        }
      }
    }
    Optional<Assignment> last = skippedAgain.isEmpty() ? Optional.empty() : notSkipped(aim);
    return Stream.concat(last.stream(), skippedAgain.stream())
        .filter(values -> isDiscriminating(values, aim))
        .findFirst()
        .<Suggestion>map(this::question)
        .orElse(Suggestion.None.BUDGET);
  }

  /** Assignments that should violate the candidate, the most useful first. */
  private List<Assignment> drafts(int candidate) {
    Optional<Assignment> witness = learned.witness(candidate);
    if (witness.isEmpty() && !board.request.partial()) {
      return List.of();
    }
    Links links =
        new Links(
            board.problem,
            Wishes.menus(board, Stream.concat(witness.stream(), board.anchor().stream()).toList()));
    Composer composer = new Composer(board, links, learned.open());
    if (witness.isEmpty()) {
      int[] seed = links.menus().blank();
      Arrays.stream(board.profiles.scope(candidate)).forEach(variable -> seed[variable] = 0);
      return List.of(links.menus().values(composer.single(candidate, seed).at()));
    }
    int[] at = links.menus().positions(witness.get());
    int[] seed = board.request.partial() ? links.breach(candidate, at) : at;
    Summit improved = composer.single(candidate, seed);
    return List.of(
        links.menus().values(improved.at()),
        board.closed(links.menus().values(seed), witness.get()),
        witness.get());
  }

  /** A witness that is none of the skipped examples. */
  private Optional<Assignment> notSkipped(BitSet aim) {
    Solver solver = new Solver(board.problem.vocabulary()).requireAll(learned.fixedNetwork());
    board
        .evidence
        .clauses()
        .forEach(
            clause -> solver.requireAny(Arrays.stream(clause).mapToObj(this::constraint).toList()));
    solver.clause(aim.stream().map(candidate -> -solver.holds(constraint(candidate))).toArray());
    board.skipped.stream().filter(Assignment::isComplete).forEach(solver::exclude);
    return solver.solve(Budget.of(Learner.DEFAULT_BUDGET, board.cancellation)).found();
  }

  private Constraint constraint(int candidate) {
    return board.problem.candidates().get(candidate).constraint();
  }

  private boolean isDiscriminating(Assignment values, BitSet aim) {
    return board.space.violatedBy(values).intersects(aim)
        && board.brokenByBounds(values).isEmpty()
        && learned.verdict(values, board.cancellation) == Verdict.UNKNOWN;
  }

  private Question question(Assignment values) {
    return board.question(values, learned.open());
  }
}
