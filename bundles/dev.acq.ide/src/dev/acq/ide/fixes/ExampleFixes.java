package dev.acq.ide.fixes;

import dev.acq.analysis.ground.Trace;
import dev.acq.core.Names;
import dev.acq.core.problem.Example;
import dev.acq.core.source.Location;
import dev.acq.ide.Document;
import dev.acq.ide.Findings;
import dev.acq.ide.Results;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.Span;
import dev.acq.language.formatting.Segment;
import dev.acq.language.names.Definition;
import dev.acq.language.parsing.Token;
import dev.acq.learner.repair.Repair;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Fixes that label, relabel, name and ignore examples. None of them changes a table. */
final class ExampleFixes {
  private ExampleFixes() {}

  /** For an inline example that awaits its label. */
  static List<Fix> labels(Document document, Segment statement) {
    if (statement.kind() != Segment.Kind.UNLABELLED
        || document.layout().find(statement, "from") >= 0) {
      return List.of();
    }
    Anchor example = new Anchor(document, document.span(statement));
    return List.of(
        labelling("Label it positive: no rule is broken", example, "positive"),
        labelling("Label it negative: some rule is broken", example, "negative"));
  }

  /** A label is for the values that the user saw, so the whole example must be unchanged. */
  private static Fix labelling(String title, Anchor example, String label) {
    return new LazyFix(
        title,
        false,
        (current, cancellation) ->
            example.in(current).map(now -> now.firstWord().replace(label)).orElse(Anchor.GONE));
  }

  /** For an example in conflict, anchored at its statement or its row. */
  static List<Fix> suspect(Findings findings, Anchor example) {
    Document home = example.document();
    int line = home.lines().lineOf(example.span().offset());
    if (!example.isInModel(findings.document())) {
      return List.of(ignoring(findings, home.file().getFileName() + ":" + line, example));
    }
    Token second = home.layout().token(home.layout().indexAt(example.span().offset()) + 1);
    String name = second.isName() ? second.value() : "line " + line;
    String other = opposite(example.firstWord().text());
    return List.of(
        labelling("Relabel " + name + " as " + other, example, other),
        ignoring(findings, name, example));
  }

  static Fix repair(Findings findings) {
    return LazyFix.learning(
        "Mend all conflicts by relabelling or ignoring the fewest examples",
        findings,
        (results, cancellation) ->
            results
                .repair()
                .map(repair -> mend(results, repair.steps()))
                .orElse(new Outcome.Refusal("No conflict is left.")));
  }

  private static Fix ignoring(Findings findings, String name, Anchor example) {
    return LazyFix.learning(
        "Ignore " + name,
        findings,
        (results, cancellation) ->
            example.in(results.document()).stream()
                .flatMapToInt(
                    now ->
                        IntStream.range(0, results.analysis().problem().examples().size())
                            .filter(
                                position -> now.isAt(results.model().trace().example(position))))
                .mapToObj(
                    position ->
                        mend(
                            results,
                            List.of(new Repair.Step(position, false, List.of(), List.of()))))
                .findFirst()
                .orElse(Anchor.GONE));
  }

  private static Outcome mend(Results results, List<Repair.Step> steps) {
    Trace trace = results.model().trace();
    Set<String> taken = namesIn(results.document());
    Edits edits = new Edits();
    List<String> ignored = new ArrayList<>();
    for (Repair.Step step :
        steps.stream().sorted(Comparator.comparingInt(Repair.Step::example)).toList()) {
      Example example = results.analysis().problem().examples().get(step.example());
      Location place = trace.example(step.example());
      String label = example.label().name().toLowerCase(Locale.ROOT);
      Span keyword = new Span(place.offset(), label.length());
      if (!place.equals(trace.exampleStatement(step.example()))) {
        ignored.add(
            example.name().contains("\"")
                ? Names.quoted(example.name())
                : '"' + example.name() + '"');
      } else if (step.relabel()) {
        edits.add(place.file(), new Edit(keyword, opposite(label)));
      } else if (taken.contains(example.name())) {
        ignored.add(Names.quoted(example.name()));
      } else {
        String name = freeName(taken);
        edits.add(place.file(), Edit.insert(keyword.end(), " " + name));
        ignored.add(name);
      }
    }
    if (ignored.stream().anyMatch(name -> name.lines().count() > 1)) {
      return new Outcome.Refusal(
          "An example whose name has a line break cannot be ignored. Mend its table.");
    }
    return (ignored.isEmpty()
            ? edits
            : edits.append(results.document(), "ignore " + String.join(", ", ignored)))
        .change();
  }

  /**
   * For {@code ignore line N}: names the example on that line, and puts the name for the reference.
   */
  static List<Fix> naming(Anchor reference, int line) {
    Document home = reference.document();
    return home.layout().statements().stream()
        .filter(each -> each.kind().isExample() && home.layout().token(each.first() + 1).is("{"))
        .map(each -> new Anchor(home, home.span(each.first())))
        .filter(keyword -> home.lines().lineOf(keyword.span().offset()) == line)
        .limit(1)
        .<Fix>map(
            keyword ->
                new LazyFix(
                    "Name the example on line " + line + ", and ignore it by that name",
                    false,
                    (current, cancellation) ->
                        keyword
                            .in(current)
                            .flatMap(
                                word -> reference.in(current).map(now -> name(current, word, now)))
                            .orElse(Anchor.GONE)))
        .toList();
  }

  private static Outcome name(Document model, Anchor keyword, Anchor reference) {
    String name = freeName(namesIn(model));
    Path file = keyword.document().file();
    return new Edits()
        .add(file, Edit.insert(keyword.span().end(), " " + name))
        .add(file, new Edit(reference.span(), name))
        .change();
  }

  private static Set<String> namesIn(Document model) {
    return model.resolver().definitions().stream()
        .filter(each -> each.kind() == Definition.Kind.EXAMPLE)
        .map(Definition::name)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static String freeName(Set<String> taken) {
    int number = 1;
    while (!taken.add("suspect" + number)) {
      number++;
    }
    return "suspect" + number;
  }

  private static String opposite(String label) {
    return label.equals("positive") ? "negative" : "positive";
  }
}
