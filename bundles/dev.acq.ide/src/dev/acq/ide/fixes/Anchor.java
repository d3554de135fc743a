package dev.acq.ide.fixes;

import dev.acq.core.Names;
import dev.acq.core.source.Location;
import dev.acq.ide.Document;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.Shift;
import dev.acq.ide.text.Span;
import java.util.Optional;

/** A span of one version of a file, to be found again in a later one. */
record Anchor(Document document, Span span) {
  static final Outcome GONE =
      new Outcome.Refusal("The text that this fix was about has changed. Ask for the fix again.");

  /** The same text at its present place, and no part of a longer word; empty if it was edited. */
  Optional<Anchor> in(Document model) {
    return model.open(document.file()).flatMap(now -> followed(now).or(() -> searched(now)));
  }

  private Optional<Anchor> followed(Document now) {
    return new Shift(document.text(), now.text())
        .follow(span)
        .map(moved -> new Anchor(now, moved))
        .filter(this::isAlike);
  }

  /** A whole example is told by its text, also where its neighbours start alike. */
  private Optional<Anchor> searched(Document now) {
    String text = text();
    int offset = now.text().indexOf(text);
    boolean unique =
        text.endsWith("}")
            && offset >= 0
            && offset == now.text().lastIndexOf(text)
            && document.text().indexOf(text) == document.text().lastIndexOf(text);
    return unique
        ? Optional.of(new Anchor(now, new Span(offset, span.length()))).filter(this::isAlike)
        : Optional.empty();
  }

  private boolean isAlike(Anchor other) {
    return other.text().equals(text()) && other.isWhole() == isWhole();
  }

  String text() {
    return span.of(document.text());
  }

  static Optional<Anchor> at(Document model, Location location) {
    return model
        .open(location.file())
        .filter(file -> location.end() <= file.text().length())
        .map(file -> new Anchor(file, Span.of(location)));
  }

  boolean isAt(Location location) {
    return location.offset() == span.offset() && location.file().equals(document.file());
  }

  /** As against in a table. */
  boolean isInModel(Document model) {
    return document.file().equals(model.file())
        || model.resolver().program().file(document.file()).isPresent();
  }

  Anchor firstWord() {
    return new Anchor(document, document.span(document.layout().indexAt(span.offset())));
  }

  Outcome replace(String text) {
    return Outcome.Change.of(document.file(), new Edit(span, text));
  }

  private boolean isWhole() {
    String text = document.text();
    return (span.offset() == 0 || !Names.isPart(text.codePointBefore(span.offset())))
        && (span.end() == text.length() || !Names.isPart(text.codePointAt(span.end())));
  }
}
