package dev.acq.ide.questions;

import dev.acq.analysis.questions.Grid;
import dev.acq.ide.findings.Counts;
import dev.acq.ide.text.StyledLine;
import java.util.List;
import java.util.Optional;

/** Which of the tested rules a negative example breaks. Naming one fixes it. */
record CauseQuery(List<Grid> grids, List<Reply.Labelled> options, Counts progress)
    implements Query {
  @Override
  public String wording() {
    return "Which rule does it break? Press its number.";
  }

  @Override
  public Optional<String> label(Answer answer) {
    return answer == Answer.SKIP ? Optional.of("Skip") : Optional.empty();
  }

  @Override
  public List<StyledLine> details() {
    return List.of();
  }

  @Override
  public Reply reply(Answer answer) {
    return new Reply.Unsure();
  }
}
