package dev.acq.analysis.questions;

import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Candidate;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.learner.questions.Question;
import dev.acq.patterns.instances.Schema;
import java.util.List;
import java.util.Optional;

/** The instance that a question of a model with inputs is about. */
public record QuestionInstance(GroundInstance instance, Schema schema) {
  /** Empty for a model without inputs. */
  public static Optional<QuestionInstance> of(Question question) {
    return question.tested().stream()
        .limit(1)
        .map(Candidate::constraint)
        .filter(RuleConstraint.class::isInstance)
        .map(RuleConstraint.class::cast)
        .filter(tested -> tested.instances().signature().hasInputs())
        .map(
            tested ->
                new QuestionInstance(
                    tested.copies().instances().get(0), tested.instances().schema()))
        .findFirst();
  }

  /** The variables that a question gives values to: its instance's, or else the model's. */
  public static Vocabulary vocabulary(Question question, Vocabulary ofModel) {
    return of(question).map(each -> each.instance().vocabulary()).orElse(ofModel);
  }

  /** As the settings of an example: {@code n = 4}. */
  public List<String> settings() {
    return instance.inputs(schema);
  }

  public GroundInstance.Constants constants() {
    return instance.constants(schema);
  }
}
