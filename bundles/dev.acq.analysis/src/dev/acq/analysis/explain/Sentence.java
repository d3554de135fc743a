package dev.acq.analysis.explain;

import dev.acq.core.source.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** One line of an explanation: its spans, joined with nothing between them. */
public record Sentence(List<Span> spans) {
  public Sentence {
    spans = List.copyOf(spans);
  }

  /** Joins spans and sentences; anything else counts as words. */
  static Sentence of(Object... pieces) {
    List<Span> spans = new ArrayList<>();
    for (Object piece : pieces) {
      if (piece instanceof Sentence sentence) {
        spans.addAll(sentence.spans());
      } else {
        spans.add(piece instanceof Span span ? span : Span.words(piece.toString()));
      }
    }
    spans.removeIf(span -> span.text().isEmpty());
    return new Sentence(spans);
  }

  /** As {@link #of}, with a capital unless it starts with a name or with source. */
  static Sentence capitalised(Object... pieces) {
    List<Span> spans = new ArrayList<>(of(pieces).spans());
    Span first = spans.get(0);
    if (!first.code() && first.link().isEmpty()) {
      String text = first.text();
      spans.set(0, Span.words(Character.toUpperCase(text.charAt(0)) + text.substring(1)));
    }
    return new Sentence(spans);
  }

  /** For places with no fonts: source stands in backticks. */
  public String text() {
    return spans.stream().map(Span::plain).collect(Collectors.joining());
  }

  /** The places that it refers to, each once, in the order named. */
  public List<Location> links() {
    return spans.stream().flatMap(span -> span.link().stream()).distinct().toList();
  }
}
