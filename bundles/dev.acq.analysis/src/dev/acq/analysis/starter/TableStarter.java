package dev.acq.analysis.starter;

import dev.acq.analysis.starter.LibrarySearch.Trial;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.problem.Label;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.examples.SourcedExample;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes the model for one table with an example in each row. */
final class TableStarter {
  /** Wrong labels seldom fall all on one side. */
  private static final int ROWS_OF_A_MISSING_RULE = 5;

  private static final int MOST_NAMED = 10;
  private static final String MINING = "conjectures { }";

  private final TableSource table;
  private final Cancellation cancellation;
  private final UnsavedModel unsaved;
  private final Draft draft;

  TableStarter(
      TableSource table, Optional<String> label, UnsavedModel unsaved, Cancellation cancellation) {
    this.table = table;
    this.cancellation = cancellation;
    this.unsaved = unsaved;
    this.draft = new Draft(table, label, unsaved.tables());
  }

  /** The simplest library that explains the labels. Without one, the rows are only observed. */
  StarterModel write() {
    GroundModel plain = unsaved.ground(text(draft.statements(false), List.of(MINING)));
    unsaved.keepWarnings(plain);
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
        new LibrarySearch(library -> unsaved.ground(withLibrary(library, List.of())), cancellation)
            .best(libraries);
    String text =
        best.map(trial -> withLibrary(trial, remarks)).orElseGet(() -> withConjectures(remarks));
    if (best.isEmpty() || !best.get().fit().misfits().isEmpty()) {
      unsaved.ground(text);
    }
    return new StarterModel(text, remarks, unsaved.warnings());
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
    if (misfits.size() >= ROWS_OF_A_MISSING_RULE
        && misfits.stream().allMatch(row -> row.example().label() == Label.NEGATIVE)) {
      remarks.add(
          "All "
              + Numerals.number(misfits.size())
              + " are negative, so they may be right and follow a rule that the library lacks. Until you add it, the model accepts such rows.");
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
}
