package dev.acq.ide.questions;

import dev.acq.analysis.questions.ExampleText;
import dev.acq.ide.Document;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.Span;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What an answer does to a model, and how to take that back. */
public sealed interface Reply {
  /** A reply with the words by which it is offered. */
  record Labelled(String label, Reply reply) {}

  Outcome apply(Document current);

  /** The answer cannot be recorded. */
  record Refused(String reason) implements Reply {
    @Override
    public Outcome apply(Document current) {
      return new Outcome.Refusal(reason);
    }
  }

  /** It changes nothing, and leaves nothing to take back. */
  record Unsure() implements Reply {
    @Override
    public Outcome apply(Document current) {
      return new Outcome.Change(Map.of());
    }
  }

  /** It changes nothing, and only passes over the question with this key. */
  record Passed(String key) implements Reply {
    @Override
    public Outcome apply(Document current) {
      return new Outcome.Change(Map.of());
    }
  }

  /** It adds a statement at the end. */
  record Added(String statement) implements Reply {
    @Override
    public Outcome apply(Document current) {
      return Outcome.Change.of(
          current.file(),
          Edit.insert(current.text().length(), ExampleText.appendix(current.text(), statement)));
    }

    /**
     * Removes the statement, wherever it is by now, from a model that had the text {@code before}.
     */
    public Outcome undo(String before, Document current) {
      String text = current.text();
      if (text.equals(before + ExampleText.appendix(before, statement))) {
        return remove(current, Span.between(before.length(), text.length()));
      }
      String lines = statement.lines().map(Pattern::quote).collect(Collectors.joining("\\R"));
      return Pattern.compile("(?m)^" + lines + "$\\R?")
          .matcher(text)
          .results()
          .reduce((earlier, later) -> later)
          .map(match -> remove(current, Span.between(match.start(), match.end())))
          .orElse(new Outcome.Refusal("That answer's statement has been edited or removed since."));
    }

    private static Outcome remove(Document current, Span span) {
      return Outcome.Change.of(current.file(), new Edit(span, ""));
    }
  }
}
