package dev.acq.learner.questions;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Problem;
import dev.acq.learner.Clause;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.questions.belief.Evidence;
import dev.acq.learner.questions.belief.Profiles;
import dev.acq.learner.questions.search.Links;
import dev.acq.learner.questions.search.Menus;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the next question. The choice depends on the problem and the request alone: what an
 * instance keeps between calls makes the next call on the same library quicker, and never changes
 * its result. Thread-safe.
 */
public final class Questioner {
  /**
   * @param implied what probing has found implied by the problem's examples, on the menus of the
   *     links
   */
  private record Memory(Problem problem, Profiles profiles, Links links, BitSet implied) {}

  private @Nullable Memory memory;

  /** Reasons at entailment, whatever level the model names. */
  public synchronized Suggestion next(
      VersionSpace space, Request request, Cancellation cancellation) {
    if (space.isCollapsed()) {
      return Suggestion.None.COLLAPSED;
    }
    Problem problem = space.problem();
    Optional<Memory> earlier =
        Optional.ofNullable(memory).filter(each -> hasSameLibrary(each.problem(), problem));
    Profiles profiles =
        earlier.map(Memory::profiles).orElseGet(() -> new Profiles(problem, cancellation));
    Evidence evidence = evidence(space);
    Board board = new Board(space, evidence, profiles, request, cancellation);
    Menus menus = Wishes.menus(board, board.anchor().stream().toList());
    earlier = earlier.filter(each -> each.links().isFor(menus));
    Links links = earlier.map(Memory::links).orElseGet(() -> new Links(problem, menus));
    BitSet implied =
        earlier
            .filter(each -> startsWith(problem.examples(), each.problem().examples()))
            .map(Memory::implied)
            .filter(each -> !each.intersects(space.excluded()))
            .orElseGet(BitSet::new);
    memory = new Memory(problem, profiles, links, implied);
    Optional<Question> question = new Planner(board, links, implied).plan();
    return question.isPresent() ? question.get() : new Endgame(board).suggest();
  }

  /**
   * A candidate with a part such as {@code 1 > 2} satisfies no clause, which searches over
   * variables cannot see.
   */
  private static Evidence evidence(VersionSpace space) {
    BitSet satisfiable = space.alive();
    satisfiable.andNot(
        space.violatedBy(Assignment.of(Assignment.blank(space.problem().vocabulary().size()))));
    return Evidence.of(
        space.alive(),
        space.clauses().stream()
            .map(Clause::candidates)
            .map(
                clause ->
                    (clause.intersects(satisfiable) ? clause.within(satisfiable) : clause)
                        .toArray())
            .toList());
  }

  private static boolean hasSameLibrary(Problem one, Problem other) {
    return one.constraints() == other.constraints()
        && one.candidates().equals(other.candidates())
        && one.givens().equals(other.givens());
  }

  private static boolean startsWith(List<Example> examples, List<Example> start) {
    return start.size() <= examples.size() && examples.subList(0, start.size()).equals(start);
  }
}
