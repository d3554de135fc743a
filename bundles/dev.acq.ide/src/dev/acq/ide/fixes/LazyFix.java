package dev.acq.ide.fixes;

import dev.acq.core.Cancellation;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.findings.Results;
import dev.acq.ide.text.Outcome;
import java.util.function.BiFunction;

/** A fix made of a label and a function. */
record LazyFix(String label, boolean isSlow, BiFunction<Document, Cancellation, Outcome> edits)
    implements Fix {
  /** Replaces an anchor's text, wherever that is by then. */
  static Fix replacing(String label, Anchor anchor, String text) {
    return new LazyFix(
        label,
        false,
        (current, cancellation) ->
            anchor.in(current).map(found -> found.replace(text)).orElse(Anchor.GONE));
  }

  /** Works on what is learned from the text as it is when the fix is applied. */
  static Fix learning(
      String label, Findings findings, BiFunction<Results, Cancellation, Outcome> edits) {
    return new LazyFix(
        label,
        true,
        (current, cancellation) -> {
          Findings updated = findings.update(current, cancellation);
          return updated
              .fresh()
              .map(results -> edits.apply(results, cancellation))
              .orElseGet(() -> new Outcome.Refusal("The model is " + updated.excuse() + "."));
        });
  }

  @Override
  public Outcome apply(Document current, Cancellation cancellation) {
    return edits.apply(current, cancellation);
  }
}
