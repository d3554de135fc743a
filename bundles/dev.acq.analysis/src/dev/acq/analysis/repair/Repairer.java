package dev.acq.analysis.repair;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Analyzer;
import dev.acq.analysis.output.OutputFile;
import dev.acq.analysis.output.UnwritableException;
import dev.acq.core.Cancellation;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.core.source.UnreadableException;
import dev.acq.grounder.GroundModel;
import dev.acq.language.Limits;
import dev.acq.learner.repair.Repair;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Writes the repair of a collapsed model into it. */
public final class Repairer {
  /**
   * What was done.
   *
   * @param changes one sentence for each example, those that remove the most conflicts first
   * @param files those that were changed
   * @param after the analysis of the repaired model
   */
  public record Repaired(List<String> changes, List<Path> files, Analysis after) {}

  private Repairer() {}

  /**
   * Nothing is written unless the repaired model is valid and has no conflict.
   *
   * @param analysis of a model as it is on disk
   * @throws InvalidInputException if the repair cannot be written down
   */
  public static Repaired repair(Analysis analysis, Repair repair, Cancellation cancellation)
      throws UnwritableException {
    GroundModel model = analysis.model();
    ExampleEdits edits = new ExampleEdits(model).follow(repair.steps());
    Optional<String> refusal = edits.refusal();
    if (refusal.isPresent()) {
      throw new InvalidInputException(Location.startOf(model.file()), refusal.get());
    }
    Map<Path, String> texts = new LinkedHashMap<>();
    edits.byFile().forEach((file, own) -> texts.put(file, TextEdit.apply(own, text(model, file))));
    Analyzer analyzer = new Analyzer(model.file());
    Analysis after =
        analyzer.learn(
            analyzer.ground(Sources.DISK.overlaid(texts), cancellation).orThrow(), cancellation);
    if (after.learned().space().isCollapsed()
        || !texts.keySet().stream().allMatch(file -> isUnchanged(model, file))) {
      throw new InvalidInputException(
          Location.startOf(model.file()),
          "nothing was written, since the repair does not fit the files as they are now");
    }
    // The model comes last, since it refers to the names that the others gain.
    List<Path> files =
        texts.keySet().stream().sorted(Comparator.comparing(model.file()::equals)).toList();
    for (Path file : files) {
      OutputFile.editing(file).write(Objects.requireNonNull(texts.get(file)));
    }
    return new Repaired(
        repair.steps().stream()
            .map(step -> analysis.explainer().change(step, edits.relabels(step)).text())
            .toList(),
        files,
        after);
  }

  private static String text(GroundModel model, Path file) {
    return model.program().file(file).orElseThrow().text();
  }

  private static boolean isUnchanged(GroundModel model, Path file) {
    try {
      return Sources.DISK.read(file, Limits.FILE_MEGABYTES).equals(text(model, file));
    } catch (UnreadableException e) {
      return false;
    }
  }
}
