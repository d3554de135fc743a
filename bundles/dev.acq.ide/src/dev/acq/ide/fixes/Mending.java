package dev.acq.ide.fixes;

import dev.acq.analysis.questions.ExampleText;
import dev.acq.core.Names;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.source.Location;
import dev.acq.grounder.Trace;
import dev.acq.ide.findings.Results;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Gathers the edits that relabel or ignore some examples, which are named by their position. */
final class Mending {
  private final Results results;
  private final Trace trace;
  private final List<Example> examples;
  private final Set<String> taken;

  /** How many examples {@code ignore} would leave out for each name. */
  private final Map<String, Integer> bearers = new HashMap<>();

  private final Map<Location, Optional<String>> paths = new HashMap<>();
  private final Edits edits = new Edits();
  private final List<String> ignored = new ArrayList<>();
  private final List<String> copies = new ArrayList<>();
  private final List<String> obstacles = new ArrayList<>();

  Mending(Results results) {
    this.results = results;
    trace = results.model().trace();
    examples = results.analysis().problem().examples();
    taken = ExampleFixes.namesIn(results.document());
    for (int position = 0; position < examples.size(); position++) {
      namesOf(position).forEach(name -> bearers.merge(name, 1, Integer::sum));
    }
  }

  boolean isRow(int position) {
    return !trace.example(position).equals(trace.exampleStatement(position));
  }

  /** A row is ignored, and copied into the model with the other label. */
  void relabel(int position) {
    Example example = examples.get(position);
    Label other = example.label() == Label.POSITIVE ? Label.NEGATIVE : Label.POSITIVE;
    if (isRow(position)) {
      ignore(position);
      copies.add(ExampleText.of(other, example.values(), results.vocabulary()));
    } else {
      edits.add(trace.example(position).file(), new Edit(keyword(position), keyword(other)));
    }
  }

  void ignore(int position) {
    String own = examples.get(position).name();
    if (!isRow(position) && !taken.contains(own)) {
      String name = ExampleFixes.freeName(taken);
      edits.add(trace.example(position).file(), Edit.insert(keyword(position).end(), " " + name));
      ignored.add(name);
      return;
    }
    namesOf(position).stream()
        .filter(name -> bearers.getOrDefault(name, 0) == 1 && name.lines().count() == 1)
        .findFirst()
        .ifPresentOrElse(
            name ->
                ignored.add(
                    isRow(position) && !name.contains("\"")
                        ? '"' + name + '"'
                        : Names.quoted(name)),
            () -> obstacles.add(own));
  }

  Outcome outcome() {
    if (!obstacles.isEmpty()) {
      return new Outcome.Refusal(
          "Another example is also called "
              + obstacles.get(0)
              + ", and `ignore` would leave out both. Rename one of them, or its table.");
    }
    if (!ignored.isEmpty()) {
      String copied = copies.isEmpty() ? "" : " // relabelled below\n" + String.join("\n", copies);
      edits.append(results.document(), "ignore " + String.join(", ", ignored) + copied);
    }
    return edits.change();
  }

  /** Its own, and for a row that a column names, that of its line. */
  private List<String> namesOf(int position) {
    String own = examples.get(position).name();
    if (!isRow(position)) {
      return List.of(own);
    }
    Optional<String> row =
        paths
            .computeIfAbsent(trace.exampleStatement(position), this::pathReadBy)
            .map(path -> path + ":" + trace.example(position).line());
    return Stream.concat(Stream.of(own), row.stream()).distinct().toList();
  }

  /** As it is written, which is how rows are called. */
  private Optional<String> pathReadBy(Location statement) {
    return results
        .document()
        .open(statement.file())
        .flatMap(
            file ->
                file.statementAt(statement.offset())
                    .map(
                        found ->
                            file.layout().token(file.layout().find(found, "from") + 1).value()));
  }

  private Span keyword(int position) {
    return new Span(
        trace.example(position).offset(), keyword(examples.get(position).label()).length());
  }

  private static String keyword(Label label) {
    return label.name().toLowerCase(Locale.ROOT);
  }
}
