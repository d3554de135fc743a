package dev.acq.ide.fixes;

import dev.acq.analysis.repair.ExampleEdits;
import dev.acq.ide.Document;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.language.parsing.Segment;
import java.nio.file.Path;
import java.util.List;

/** Fixes that label and name the examples that are written in a model. */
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
  static Fix labelling(String title, Anchor example, String label) {
    return new LazyFix(
        title,
        false,
        (current, cancellation) ->
            example.in(current).map(now -> now.firstWord().replace(label)).orElse(Anchor.GONE));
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
    String name = ExampleEdits.freeName(ExampleEdits.namesIn(model.resolver()));
    Path file = keyword.document().file();
    return new Edits()
        .add(file, Edit.insert(keyword.span().end(), " " + name))
        .add(file, new Edit(reference.span(), name))
        .change();
  }
}
