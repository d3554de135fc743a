package dev.acq.analysis.predict;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.examples.ConjectureSettings;
import dev.acq.learner.Learned;
import dev.acq.learner.Learner;
import dev.acq.predictor.HardConstraint;
import dev.acq.predictor.Prediction;
import dev.acq.predictor.PredictiveProgram;
import dev.acq.predictor.conjectures.ConjectureList;
import dev.acq.predictor.conjectures.MiningSettings;
import dev.acq.predictor.evaluation.CrossValidation;
import dev.acq.predictor.evaluation.Evaluation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The way to a model's conjectures and predictions. Nothing is mined until it is asked for.
 * Thread-safe.
 */
public final class Predictions {
  private final GroundModel model;
  private final Learned learned;
  private final PredictiveProgram program;
  private volatile @Nullable List<PredictedCase> cases;

  public Predictions(GroundModel model, Learned learned) {
    this.model = model;
    this.learned = learned;
    this.program =
        programOf(
            learned, model.conjectures().map(Predictions::settings).orElse(MiningSettings.NONE));
  }

  /**
   * Without a {@code conjectures} statement, predictions rest on the hard constraints and on
   * frequency alone.
   */
  public boolean hasConjectures() {
    return model.conjectures().isPresent();
  }

  public PredictiveProgram program() {
    return program;
  }

  public PredictionWording wording() {
    return new PredictionWording(model.vocabulary());
  }

  /** The first call learns about every variable, which takes seconds on a large table. */
  public ConjectureList conjectures(Cancellation cancellation) {
    return program.conjectures(cancellation);
  }

  /** The model's own cases, in the order written. */
  public List<PredictedCase> cases(Cancellation cancellation) {
    List<PredictedCase> known = cases;
    if (known == null) {
      program.prepare(
          variable -> model.cases().stream().anyMatch(each -> !each.values().has(variable)),
          cancellation);
      Function<Assignment, Prediction> predictor =
          program.predictor(variable -> true, cancellation);
      known =
          model.cases().stream()
              .map(each -> new PredictedCase(each, predictor.apply(each.values())))
              .toList();
      cases = known;
    }
    return known;
  }

  /**
   * Each fold learns its fixed candidates afresh too, so that nothing is known from the held-out
   * examples.
   */
  public Evaluation evaluate(CrossValidation validation, Cancellation cancellation) {
    return validation.run(
        model.vocabulary(),
        program.examples(),
        heldOut ->
            programOf(
                Learner.learn(without(heldOut), learned.level(), cancellation), program.settings()),
        cancellation);
  }

  private Problem without(BitSet positives) {
    List<Example> kept = new ArrayList<>();
    int position = 0;
    for (Example example : learned.problem().examples()) {
      if (example.label() != Label.POSITIVE || !positives.get(position++)) {
        kept.add(example);
      }
    }
    return learned.problem().withExamples(kept);
  }

  private static PredictiveProgram programOf(Learned learned, MiningSettings settings) {
    Problem problem = learned.problem();
    Stream<HardConstraint> givens =
        problem.givens().stream()
            .map(given -> new HardConstraint(given.constraint(), given.name()));
    Stream<HardConstraint> fixed =
        learned.fixed().stream()
            .mapToObj(problem.candidates()::get)
            .map(candidate -> new HardConstraint(candidate.constraint(), candidate.name()));
    List<Assignment> positives =
        problem.examples().stream()
            .filter(example -> example.label() == Label.POSITIVE)
            .map(Example::values)
            .toList();
    return new PredictiveProgram(
        problem.vocabulary(), positives, settings, Stream.concat(givens, fixed).toList());
  }

  private static MiningSettings settings(ConjectureSettings written) {
    MiningSettings defaults = MiningSettings.DEFAULTS;
    Set<Integer> about = Set.copyOf(written.about());
    return new MiningSettings(
        written.premises().orElse(defaults.premises()),
        written.conclusions().orElse(defaults.conclusions()),
        written.values().orElse(defaults.values()),
        written.values().isEmpty(),
        written.support().orElse(defaults.support()),
        written.confidence().orElse(defaults.confidence()),
        about.isEmpty() ? defaults.about() : about::contains);
  }
}
