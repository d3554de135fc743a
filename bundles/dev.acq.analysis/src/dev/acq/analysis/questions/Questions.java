package dev.acq.analysis.questions;

import dev.acq.analysis.instances.InstanceSpaces;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Problem;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.Grounder;
import dev.acq.grounder.general.General;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.learner.Status;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.questions.Question;
import dev.acq.learner.questions.Questioner;
import dev.acq.learner.questions.Request;
import dev.acq.learner.questions.Suggestion;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The questions that a model leaves to ask. It reasons at entailment, whatever level the model was
 * learned at. Immutable and thread-safe; a {@link QuestionSession} also saves the answers.
 */
public final class Questions {
  /**
   * Past so many surviving built-in candidates times variables, they are not ground for a question.
   */
  private static final long MOST_BUILT_IN_CELLS = 50_000;

  private final GroundModel model;
  private final VersionSpace space;
  private final Questioner questioner;

  /**
   * @param questioner shared by the versions of one model, which makes it quicker
   */
  public Questions(GroundModel model, VersionSpace space, Questioner questioner) {
    this.model = model;
    this.space = space;
    this.questioner = questioner;
  }

  /** With the answers so far as its last examples. */
  public Problem problem() {
    return space.problem();
  }

  /** The model whose candidates a {@link Request} aims at. */
  public GroundModel model() {
    return model;
  }

  /**
   * The most useful question of that kind, or why there is none. It searches. With inputs, it is
   * about the smallest instance that has one: see {@link QuestionInstance}.
   *
   * @throws InvalidInputException if the built-in candidates are too many to test with examples
   */
  public Suggestion next(Request request, Cancellation cancellation) {
    General general = model.general().orElse(null);
    if (general == null || space.isCollapsed()) {
      return questioner.next(space, request, cancellation);
    }
    List<Suggestion> lesser = new ArrayList<>();
    for (GroundInstance instance : general.copies().instances()) {
      checkSize(instance);
      Suggestion own =
          questioner.next(
              InstanceSpaces.of(general, space, instance, cancellation), request, cancellation);
      if (!general.hasInputs()) {
        return own;
      } else if (own instanceof Question question && !question.skippedBefore()) {
        return counted(question, cancellation);
      }
      lesser.add(own instanceof Question skipped ? counted(skipped, cancellation) : own);
    }
    return Stream.concat(
            lesser.stream().filter(Question.class::isInstance),
            Stream.of(Suggestion.None.BUDGET, Suggestion.None.SETTLED).filter(lesser::contains))
        .findFirst()
        .orElse(Suggestion.None.CONVERGED);
  }

  /** What is settled in one instance may be open in another. */
  private Question counted(Question own, Cancellation cancellation) {
    int open = InstanceSpaces.byClauses(space, cancellation).count(Status.OPEN);
    return new Question(
        own.values(), own.partial(), own.tested(), own.near(), open, own.skippedBefore());
  }

  private void checkSize(GroundInstance instance) {
    long builtIn =
        space.alive().stream()
            .filter(id -> RuleConstraint.isBuiltIn(problem().candidates().get(id).constraint()))
            .count();
    if (builtIn * instance.vocabulary().size() > MOST_BUILT_IN_CELLS) {
      throw new InvalidInputException(
          Location.startOf(model.file()),
          "examples of "
              + Numerals.count(instance.vocabulary().size(), "value")
              + " cannot settle the "
              + Numerals.count(builtIn, "built-in candidate")
              + " that are left; 'acq ask --rules' asks about the likely rules instead");
    }
  }

  /** Whether an answer can change the candidates, so that the model must be read again. */
  boolean dependsOnExamples() {
    return model.general().isPresent();
  }

  /** Those of the model's file as it is now. */
  Questions reread(Cancellation cancellation) {
    GroundModel now = new Grounder().ground(model.file(), Sources.DISK, cancellation).orThrow();
    return new Questions(now, VersionSpace.of(now.problem(), cancellation), questioner);
  }

  /**
   * Those that are left once the model ends with this example. Far quicker than analysing it. Not
   * for a model with inputs, holes or built-in patterns, whose candidates depend on its examples.
   */
  public Questions after(Example answer, Cancellation cancellation) {
    return new Questions(model, space.with(answer, cancellation), questioner);
  }

  Questions beforeLastExample(Cancellation cancellation) {
    List<Example> examples = problem().examples();
    Problem earlier = problem().withExamples(examples.subList(0, examples.size() - 1));
    return new Questions(model, VersionSpace.of(earlier, cancellation), questioner);
  }

  /** Why {@link #next} has no question, as a sentence that names a single candidate aimed at. */
  public String whyNone(Suggestion.None reason, Request request) {
    if (reason != Suggestion.None.SETTLED || request.aim().size() != 1) {
      return Wording.of(reason);
    }
    int aim = request.aim().iterator().next();
    return Wording.title(problem().candidates().get(aim), problem().vocabulary())
        + (space.isExcluded(aim) ? " is excluded" : " is fixed")
        + "; other candidates are still open.";
  }
}
