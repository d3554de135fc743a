package dev.acq.ide.fixes;

import dev.acq.analysis.repair.ExampleEdits;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.findings.Results;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.language.parsing.Token;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Fixes that relabel or ignore the suspects of a collapse. None of them changes a table. */
final class ConflictFixes {
  private ConflictFixes() {}

  /** For an example in conflict, anchored at its statement or its row. */
  static List<Fix> suspect(Findings findings, Anchor example) {
    Document home = example.document();
    int line = home.lines().lineOf(example.span().offset());
    String place = home.file().getFileName() + ":" + line;
    if (!example.isInModel(findings.document())) {
      return List.of(
          mending("Ignore " + place, findings, example, ExampleEdits::ignore),
          mending(
              "Relabel " + place + " in the model, leaving the table as it is",
              findings,
              example,
              ExampleEdits::relabel));
    }
    Token second = home.layout().token(home.layout().indexAt(example.span().offset()) + 1);
    String unnamed = home.file().equals(findings.document().file()) ? "line " + line : place;
    String name = second.isName() ? second.value() : unnamed;
    String other = example.firstWord().text().equals("positive") ? "negative" : "positive";
    return List.of(
        ExampleFixes.labelling("Relabel " + name + " as " + other, example, other),
        mending("Ignore " + name, findings, example, ExampleEdits::ignore));
  }

  static Fix all(Findings findings) {
    return LazyFix.learning(
        "Mend all conflicts by relabelling or ignoring the fewest examples",
        findings,
        (results, cancellation) ->
            results
                .repair()
                .map(repair -> outcome(new ExampleEdits(results.model()).follow(repair.steps())))
                .orElse(new Outcome.Refusal("No conflict is left.")));
  }

  private static Outcome outcome(ExampleEdits edits) {
    Optional<String> refusal = edits.refusal();
    if (refusal.isPresent()) {
      return new Outcome.Refusal(refusal.get());
    }
    Edits all = new Edits();
    edits.byFile().forEach((file, own) -> own.forEach(edit -> all.add(file, Edit.of(edit))));
    return all.change();
  }

  private static Fix mending(
      String label,
      Findings findings,
      Anchor example,
      BiFunction<ExampleEdits, Integer, ExampleEdits> change) {
    return LazyFix.learning(
        label,
        findings,
        (results, cancellation) ->
            example.in(results.document()).stream()
                .flatMapToInt(now -> positionsAt(results, now))
                .mapToObj(
                    position -> outcome(change.apply(new ExampleEdits(results.model()), position)))
                .findFirst()
                .orElse(new Outcome.Refusal("That example has changed, or is ignored already.")));
  }

  private static IntStream positionsAt(Results results, Anchor anchor) {
    return IntStream.range(0, results.analysis().problem().examples().size())
        .filter(position -> anchor.isAt(results.model().trace().example(position)));
  }
}
