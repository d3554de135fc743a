package dev.acq.analysis.starter;

import dev.acq.core.Cancellation;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.Grounder;
import dev.acq.learner.Learner;
import dev.acq.learner.VersionSpace;
import dev.acq.tables.Tables;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.options.TableSource;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Writes a first model for a table. The model is tried before it is handed out, so it runs as it
 * is.
 */
public final class Starter {
  private static final int MOST_IGNORED = 10;

  private final Draft draft;
  private final TableSource table;
  private final Sources sources;
  private final Cancellation cancellation;
  private final Path modelFile;
  private final Grounder grounder = new Grounder();

  private Starter(TableSource table, Path modelFolder, Sources sources, Cancellation cancellation) {
    if (table.path().contains("\"") || table.path().chars().anyMatch(Character::isISOControl)) {
      throw new InvalidInputException(
          table.asked(),
          "a model cannot name a path with a double quote or a line break in it; rename the file");
    }
    this.draft = new Draft(table, new Tables(sources, cancellation, warning -> {}));
    this.table = table;
    this.sources = sources;
    this.cancellation = cancellation;
    this.modelFile = modelFolder.resolve(table.file().getFileName() + ".acq");
  }

  /**
   * A model that is to be saved in a folder, and names its table by a relative path where there is
   * one.
   *
   * @throws InvalidInputException if the table cannot be read
   */
  public static String model(
      Path tableFile, Path modelFolder, Sources sources, Cancellation cancellation) {
    Path table = tableFile.toAbsolutePath().normalize();
    Path folder = modelFolder.toAbsolutePath().normalize();
    return modelWithPath(
        Objects.equals(table.getRoot(), folder.getRoot()) ? folder.relativize(table) : table,
        folder,
        sources,
        cancellation);
  }

  /**
   * As {@link #model}, with the table's path as it is to be written: absolute, or relative to the
   * folder.
   */
  public static String modelWithPath(
      Path path, Path modelFolder, Sources sources, Cancellation cancellation) {
    Path folder = modelFolder.toAbsolutePath().normalize();
    Path file = folder.resolve(path).normalize();
    TableSource table =
        new TableSource(
            file,
            path.toString().replace(File.separatorChar, '/'),
            TableOptions.NONE,
            Location.startOf(file));
    return new Starter(table, folder, sources, cancellation).choose();
  }

  /**
   * The smallest library that explains every negative row, or else all but a few, which are then
   * likely mistakes. Without one, the rows are only observed.
   */
  private String choose() {
    Optional<String> best = Optional.empty();
    int fewest = MOST_IGNORED + 1;
    for (List<String> library : new Libraries(draft.features()).ladder()) {
      Problem problem = ground(withLibrary(library, List.of())).problem();
      int negatives = problem.count(Label.NEGATIVE);
      List<Integer> conflicts =
          negatives == 0 ? List.of() : VersionSpace.of(problem, cancellation).conflicts();
      boolean few = conflicts.size() <= Math.min(negatives / 2, Math.max(1, negatives / 20));
      if (!problem.candidates().isEmpty()
          && few
          && conflicts.size() < fewest
          && hasSolution(problem)) {
        fewest = conflicts.size();
        best =
            Optional.of(
                withLibrary(
                    library,
                    conflicts.stream().map(row -> problem.examples().get(row).name()).toList()));
      }
      if (fewest == 0) {
        return best.orElseThrow();
      }
    }
    String model = best.orElseGet(this::withConjectures);
    ground(model);
    return model;
  }

  /** A complete positive row is a solution. Without one, the negative rows may leave none. */
  private boolean hasSolution(Problem problem) {
    return problem.count(Label.NEGATIVE) == 0
        || problem.examples().stream()
            .anyMatch(row -> row.label() == Label.POSITIVE && row.values().isComplete())
        || !Learner.learn(problem, Inference.ENTAILMENT, cancellation).isUnsatisfiable();
  }

  private String withLibrary(List<String> library, List<String> unexplained) {
    List<String> lines = opening(false);
    lines.addAll(draft.examples());
    draft
        .guessedExamples()
        .ifPresent(
            statement ->
                lines.addAll(
                    List.of(
                        "// That takes every row as allowed. If this column says which are, check"
                            + " `yes` and `no`, use this",
                        "// instead, and take the column out of the library:",
                        "// " + statement)));
    if (!unexplained.isEmpty()) {
      lines.addAll(
          List.of(
              "",
              "// Check these negative rows: they break nothing in the library that the positive"
                  + " rows obey.",
              "// Remove the next line and run `acq explain` to see which rows they contradict."));
      lines.add(
          unexplained.stream()
              .map(name -> '"' + name + '"')
              .collect(Collectors.joining(", ", "ignore ", "")));
    }
    lines.addAll(
        List.of(
            "",
            "// The constraints to choose from. Add the kinds that you expect, and remove the"
                + " others.",
            "library {"));
    library.forEach(line -> lines.add("  " + line));
    lines.add("}");
    if (!draft.isLabelled()) {
      lines.addAll(
          List.of(
              "",
              "// With this, `acq predict` fills in missing values and `acq conjectures` lists the"
                  + " patterns.",
              "conjectures { }"));
    }
    return String.join("\n", lines) + "\n";
  }

  private String withConjectures() {
    List<String> lines = opening(true);
    lines.addAll(draft.observations());
    lines.addAll(
        List.of(
            "",
            "// `acq predict` fills in missing values, and `acq conjectures` lists the patterns."));
    lines.add(
        draft
            .label()
            .map(label -> "conjectures { about = " + label + " }")
            .orElse("conjectures { }"));
    if (draft.isLabelled()) {
      lines.addAll(
          List.of(
              "",
              "// None of the usual libraries tells the negative rows from the positive ones. To"
                  + " learn constraints,",
              "// write a library that can, and use this in place of `positive from` and"
                  + " `conjectures`:"));
      draft.examples().forEach(line -> lines.add("// " + line));
    }
    return String.join("\n", lines) + "\n";
  }

  private List<String> opening(boolean withLabel) {
    List<String> lines =
        new ArrayList<>(
            List.of(
                "// A first model of " + table.file().getFileName() + ". Run it with `acq learn`.",
                ""));
    lines.addAll(draft.declarations(withLabel));
    return lines;
  }

  private GroundModel ground(String model) {
    return grounder
        .ground(modelFile, sources.overlaid(Map.of(modelFile, model)), cancellation)
        .orThrow();
  }
}
