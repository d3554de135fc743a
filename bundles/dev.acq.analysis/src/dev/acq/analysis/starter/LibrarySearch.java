package dev.acq.analysis.starter;

import dev.acq.analysis.starter.Libraries.Extension;
import dev.acq.analysis.starter.Libraries.Part;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.core.source.InvalidInputException;
import dev.acq.grounder.GroundModel;
import dev.acq.learner.Learner;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Starts from the simple library, and keeps each extension that shortens the {@link Fit}. */
final class LibrarySearch {
  private static final int MOST_MISFITS = 100;
  private static final int ROWS_PER_MISFIT = 20;

  /** A library that was tried. */
  record Trial(List<String> library, GroundModel model, Fit fit) {}

  private final Function<List<String>, GroundModel> grounding;
  private final Cancellation cancellation;

  /**
   * @param grounding gives the table's model with the lines of a library
   */
  LibrarySearch(Function<List<String>, GroundModel> grounding, Cancellation cancellation) {
    this.grounding = grounding;
    this.cancellation = cancellation;
  }

  /** Empty if no library explains all labels but a few. */
  Optional<Trial> best(Libraries libraries) {
    Map<Part, List<String>> library = libraries.simple();
    Optional<Trial> shortest = attempt(library);
    Optional<Trial> best = shortest.filter(this::isUsable);
    if (best.isPresent() && best.get().fit().misfits().isEmpty()) {
      return best;
    }
    for (Extension extension : libraries.extensions()) {
      Map<Part, List<String>> larger = new EnumMap<>(library);
      if (extension.lines().equals(larger.put(extension.part(), extension.lines()))) {
        continue;
      }
      Optional<Trial> trial = attempt(larger);
      if (isShorter(trial, shortest)) {
        library = larger;
        shortest = trial;
      }
      if (isShorter(trial, best) && isUsable(trial.orElseThrow())) {
        best = trial;
        if (best.get().fit().misfits().isEmpty() && best.get().fit().lone().isEmpty()) {
          break;
        }
      }
    }
    return best;
  }

  private static boolean isShorter(Optional<Trial> trial, Optional<Trial> other) {
    return trial.isPresent()
        && (other.isEmpty() || trial.get().fit().bits() < other.get().fit().bits());
  }

  /** Empty for a library without candidates, and for one that passes a limit on this table. */
  private Optional<Trial> attempt(Map<Part, List<String>> parts) {
    List<String> library = parts.values().stream().flatMap(List::stream).toList();
    if (library.isEmpty()) {
      return Optional.empty();
    }
    GroundModel model;
    try {
      model = grounding.apply(library);
    } catch (InvalidInputException overLimit) {
      return Optional.empty();
    }
    return model.problem().candidates().isEmpty()
        ? Optional.empty()
        : Optional.of(new Trial(library, model, Fit.of(model.problem(), cancellation)));
  }

  /** Its misfits must be so few that they are likely mistakes. */
  private boolean isUsable(Trial trial) {
    Problem problem = trial.model().problem();
    int negatives = problem.count(Label.NEGATIVE);
    int positives = problem.count(Label.POSITIVE);
    int few = Math.min(MOST_MISFITS, Math.max(1, (negatives + positives) / ROWS_PER_MISFIT));
    return trial.fit().misfits().size() <= Math.min(few, Math.min(negatives, positives) / 2)
        && hasSolution(trial.fit().rest());
  }

  /** A complete positive row is a solution. Without one, the negative rows may leave none. */
  private boolean hasSolution(Problem problem) {
    return problem.count(Label.NEGATIVE) == 0
        || problem.examples().stream()
            .anyMatch(row -> row.label() == Label.POSITIVE && row.values().isComplete())
        || !Learner.learn(problem, Inference.ENTAILMENT, cancellation).isUnsatisfiable();
  }
}
