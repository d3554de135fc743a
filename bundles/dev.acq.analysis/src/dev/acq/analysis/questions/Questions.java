package dev.acq.analysis.questions;

import dev.acq.core.Cancellation;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Problem;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.questions.Questioner;
import dev.acq.learner.questions.Request;
import dev.acq.learner.questions.Suggestion;
import java.util.List;

/**
 * The questions that a model leaves to ask. It reasons at entailment, whatever level the model was
 * learned at. Immutable and thread-safe; a {@link QuestionSession} also saves the answers.
 */
public final class Questions {
  private final VersionSpace space;
  private final Questioner questioner;

  /**
   * @param questioner shared by the versions of one model, which makes it quicker
   */
  public Questions(VersionSpace space, Questioner questioner) {
    this.space = space;
    this.questioner = questioner;
  }

  /** With the answers so far as its last examples. */
  public Problem problem() {
    return space.problem();
  }

  /** The most useful question of that kind, or why there is none. It searches. */
  public Suggestion next(Request request, Cancellation cancellation) {
    return questioner.next(space, request, cancellation);
  }

  /** Those that are left once the model ends with this example. Far quicker than analysing it. */
  public Questions after(Example answer, Cancellation cancellation) {
    return new Questions(space.with(answer, cancellation), questioner);
  }

  Questions beforeLastExample(Cancellation cancellation) {
    List<Example> examples = problem().examples();
    Problem earlier = problem().withExamples(examples.subList(0, examples.size() - 1));
    return new Questions(VersionSpace.of(earlier, cancellation), questioner);
  }

  /** Why {@link #next} has no question, as a sentence that names a single candidate aimed at. */
  public String whyNone(Suggestion.None reason, Request request) {
    if (reason != Suggestion.None.SETTLED || request.aim().size() != 1) {
      return Wording.of(reason);
    }
    int aim = request.aim().iterator().next();
    return problem().candidates().get(aim).title(problem().vocabulary())
        + (space.isExcluded(aim) ? " is excluded" : " is fixed")
        + "; other candidates are still open.";
  }
}
