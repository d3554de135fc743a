package dev.acq.analysis.starter;

import dev.acq.analysis.starter.LibrarySearch.Trial;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Sources;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.Grounder;
import dev.acq.grounder.examples.SourcedExample;
import dev.acq.tables.Tables;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.text.Texts;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Writes a first model for a table. The model is tried before it is handed out, so it runs as it
 * is.
 */
public final class Starter {
  /** In place of the label's name, says that the table has none. */
  public static final String NO_LABEL = "none";

  private static final int MOST_NAMED = 10;
  private static final String MINING = "conjectures { }";

  private final TableSource table;
  private final Sources sources;
  private final Cancellation cancellation;
  private final Path modelFile;
  private final Set<Diagnostic> warnings = new LinkedHashSet<>();
  private final Draft draft;
  private final Grounder grounder = new Grounder();

  private Starter(
      TableSource table,
      Optional<String> label,
      Path modelFolder,
      Sources sources,
      Cancellation cancellation) {
    if (table.path().contains("\"") || table.path().chars().anyMatch(Character::isISOControl)) {
      throw table.error(
          "a model cannot name a path with a double quote or a line break in it; rename the file");
    }
    this.table = table;
    this.sources = sources;
    this.cancellation = cancellation;
    this.modelFile = modelFolder.resolve(table.file().getFileName() + ".acq");
    this.draft = new Draft(table, label, new Tables(sources, cancellation, warnings::add));
  }

  /**
   * A model that is to be saved in a folder, and names its table by a relative path where there is
   * one.
   *
   * @param table with the options that the user has given; the others are guessed
   * @param label the column of the labels, or {@link #NO_LABEL}; it is guessed if this is empty
   * @throws InvalidInputException if the table cannot be read
   */
  public static StarterModel start(
      TableSource table,
      Optional<String> label,
      Path modelFolder,
      Sources sources,
      Cancellation cancellation) {
    Path file = table.file();
    Path folder = modelFolder.toAbsolutePath().normalize();
    Path path = Objects.equals(file.getRoot(), folder.getRoot()) ? folder.relativize(file) : file;
    return startAsWritten(
        new TableSource(file, path.toString(), table.options(), table.asked()),
        label,
        folder,
        sources,
        cancellation);
  }

  /** As {@link #start}, with the table's path as it is: absolute, or relative to the folder. */
  public static StarterModel startAsWritten(
      TableSource table,
      Optional<String> label,
      Path modelFolder,
      Sources sources,
      Cancellation cancellation) {
    String path = table.path().replace(File.separatorChar, '/');
    TableSource written = new TableSource(table.file(), path, table.options(), table.asked());
    return new Starter(written, label, modelFolder, sources, cancellation).choose();
  }

  /** The simplest library that explains the labels. Without one, the rows are only observed. */
  private StarterModel choose() {
    GroundModel plain = ground(text(draft.statements(false), List.of(MINING)));
    plain.diagnostics().stream().map(this::atTable).forEach(warnings::add);
    List<String> remarks = new ArrayList<>(new Remarks(draft).about(plain.problem()));
    Libraries libraries = new Libraries(plain.problem());
    List<String> unbounded = libraries.unbounded();
    if (draft.isLabelled() && !unbounded.isEmpty()) {
      remarks.add(
          "Too many different values to try each as a bound: "
              + Texts.listed(unbounded)
              + ". Add the bounds that you expect to the library.");
    }
    Optional<Trial> best =
        new LibrarySearch(library -> ground(withLibrary(library, List.of())), cancellation)
            .best(libraries);
    String text =
        best.map(trial -> withLibrary(trial, remarks)).orElseGet(() -> withConjectures(remarks));
    if (best.isEmpty() || !best.get().fit().misfits().isEmpty()) {
      ground(text);
    }
    return new StarterModel(text, remarks, List.copyOf(warnings));
  }

  private String withLibrary(Trial trial, List<String> remarks) {
    GroundModel model = trial.model();
    List<SourcedExample> misfits = rows(model, trial.fit().misfits());
    if (!misfits.isEmpty()) {
      remarks.add(
          "Check "
              + named(misfits)
              + ": "
              + Numerals.agreeing(
                  misfits.size(), "its label contradicts", "their labels contradict")
              + " the other rows under this library, so the model ignores "
              + Numerals.agreeing(misfits.size(), "it.", "them."));
    }
    List<Integer> lone = trial.fit().lone();
    if (trial.fit().loneStandOut()) {
      remarks.add(
          (misfits.isEmpty() ? "Check " : "Also check ")
              + named(rows(model, lone))
              + ": "
              + Numerals.agreeing(lone.size(), "it is", "each is")
              + " negative for a reason that no other row shares.");
    }
    return withLibrary(
        trial.library(),
        misfits.stream()
            .flatMap(row -> row.ignoreText(model.vocabulary()).stream())
            .distinct()
            .toList());
  }

  private String withLibrary(List<String> library, List<String> ignored) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "// The constraints to choose from. Add the kinds that you expect, and remove the others.");
    lines.add("library {");
    library.forEach(line -> lines.add("  " + line));
    lines.add("}");
    if (!ignored.isEmpty()) {
      lines.add("");
      lines.add("// Check these rows: with this library, their labels contradict the other rows.");
      lines.add("// Without `ignore`, `acq explain` shows the conflicts.");
      ignored.forEach(row -> lines.add("ignore " + row));
    }
    if (!draft.isLabelled()) {
      lines.add("");
      lines.addAll(mining(MINING));
    }
    return text(draft.statements(false), lines);
  }

  private String withConjectures(List<String> remarks) {
    List<String> lines =
        new ArrayList<>(
            mining(
                draft
                    .label()
                    .map(label -> "conjectures { about = " + label + " }")
                    .orElse(MINING)));
    List<String> observing = draft.statements(true);
    if (draft.isLabelled()) {
      remarks.add(
          "None of the usual libraries explains these labels, so the model only looks for"
              + " patterns.");
      lines.add("");
      lines.add(
          "// None of the usual libraries tells the negative rows from the positive ones. To learn"
              + " constraints,");
      lines.add(
          "// write a library that can, and use this in place of `positive from` and"
              + " `conjectures`:");
      draft.statements(false).stream()
          .filter(statement -> !observing.contains(statement))
          .flatMap(String::lines)
          .forEach(line -> lines.add("// " + line));
    }
    return text(observing, lines);
  }

  private static List<String> mining(String statement) {
    return List.of(
        "// `acq conjectures` lists the table's patterns, and `acq predict` fills in missing"
            + " values.",
        statement);
  }

  private String text(List<String> statements, List<String> rest) {
    return String.join(
            "\n\n",
            "// A first model of " + table.file().getFileName() + ". Run it with `acq learn`.",
            String.join("\n", statements),
            String.join("\n", rest))
        + "\n";
  }

  private static List<SourcedExample> rows(GroundModel model, List<Integer> positions) {
    return positions.stream().map(model.trace()::source).toList();
  }

  private static String named(List<SourcedExample> rows) {
    // A long list names the file once.
    return Numerals.some(
        rows,
        MOST_NAMED,
        row ->
            rows.size() <= 3 || row.equals(rows.get(0))
                ? row.rowName()
                : row.rowName().substring(row.rowName().lastIndexOf(':') + 1));
  }

  /** The model is not saved yet, so what is said about its statements goes to the table. */
  private Diagnostic atTable(Diagnostic diagnostic) {
    if (!diagnostic.location().file().equals(modelFile)) {
      return diagnostic;
    }
    return switch (diagnostic.severity()) {
      case ERROR -> Diagnostic.error(table.asked(), diagnostic.message());
      case WARNING -> Diagnostic.warning(table.asked(), diagnostic.message());
      default -> Diagnostic.note(table.asked(), diagnostic.message());
    };
  }

  private GroundModel ground(String model) {
    try {
      return grounder
          .ground(modelFile, sources.overlaid(Map.of(modelFile, model)), cancellation)
          .orThrow();
    } catch (InvalidInputException e) {
      throw new InvalidInputException(e.diagnostics().stream().map(this::atTable).toList());
    }
  }
}
