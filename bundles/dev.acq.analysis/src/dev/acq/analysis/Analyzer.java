package dev.acq.analysis;

import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Inference;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Sources;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.Grounder;
import dev.acq.grounder.Grounding;
import dev.acq.learner.Learned;
import dev.acq.learner.Learner;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.questions.Questioner;
import dev.acq.tables.options.TableSource;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Analyses one model file, as often as it changes. A run reuses only what is exact, namely
 * grounding and violation sets, so its result is that of a first run. Thread-safe; a cancelled run
 * leaves no trace.
 */
public final class Analyzer {
  private final Path file;
  private final Grounder grounder = new Grounder();
  private final Questioner questioner = new Questioner();
  private volatile @Nullable VersionSpace lastSpace;

  public Analyzer(Path file) {
    this.file = file.toAbsolutePath().normalize();
  }

  /**
   * Analyses a file on disk, at its own level of inference and under the default budget.
   *
   * @throws InvalidInputException if it has errors, or nothing to learn
   */
  public static Analysis analyze(Path file) {
    Analyzer analyzer = new Analyzer(file);
    return analyzer.learn(
        learnable(analyzer.ground(Sources.DISK, Cancellation.NEVER)), Cancellation.NEVER);
  }

  /**
   * The model, for a front end that was pointed at this very file.
   *
   * @throws InvalidInputException if it has errors, or nothing to learn
   */
  public static GroundModel learnable(Grounding grounding) {
    GroundModel model = grounding.orThrow();
    model
        .nothingToLearn()
        .ifPresent(
            error -> {
              throw new InvalidInputException(error);
            });
    return model;
  }

  /** The quick first stage: it validates, and never learns. */
  public Grounding ground(Sources sources, Cancellation cancellation) {
    return ground(sources, List.of(), cancellation);
  }

  /**
   * The same for tables of cases that will be classified or filled in. Their numbers join the
   * domains that come from tables, so that a new one is a value like any other.
   */
  public Grounding ground(Sources sources, List<TableSource> cases, Cancellation cancellation) {
    return grounder.ground(file, sources, cases, cancellation);
  }

  /** The second stage, at the model's own level and under the default budget. */
  public Analysis learn(GroundModel model, Cancellation cancellation) {
    return learn(model, model.inference(), Learner.DEFAULT_BUDGET, cancellation);
  }

  public Analysis learn(GroundModel model, Inference level, long steps, Cancellation cancellation) {
    VersionSpace earlier = lastSpace;
    VersionSpace space =
        earlier == null
            ? VersionSpace.of(model.problem(), steps, cancellation)
            : earlier.updatedTo(model.problem(), steps, cancellation);
    lastSpace = space;
    Learned learned = Learner.learn(space, level, Budget.of(steps, cancellation));
    return new Analysis(model, learned, steps, questioner, cancellation);
  }
}
