package dev.acq.ide.questions;

import dev.acq.analysis.questions.Grid;
import dev.acq.ide.findings.Counts;
import dev.acq.ide.plan.PlanChoice;
import dev.acq.ide.text.StyledLine;
import java.util.List;
import java.util.Optional;

/** A question of any kind. Each answer is a statement at the end of the model. */
public sealed interface Query extends Prompt permits Asking, RuleQuery, CauseQuery {
  /** The sentence to answer. */
  String wording();

  /** What a button says that an answer does; empty if this question has no such answer. */
  Optional<String> label(Answer answer);

  List<Grid> grids();

  /** What a person needs to check it. */
  List<StyledLine> details();

  /** How much is settled. */
  Counts progress();

  /** What an answer adds to the model. */
  Reply reply(Answer answer);

  /** The question that follows an answer at once, without learning. */
  default Optional<Query> after(Answer answer) {
    return Optional.empty();
  }

  /** Where the Plan view can show it whole, with its totals. */
  default Optional<PlanChoice> plan() {
    return Optional.empty();
  }

  /** Further answers, for the keys from 1 on. */
  default List<Reply.Labelled> options() {
    return List.of();
  }
}
