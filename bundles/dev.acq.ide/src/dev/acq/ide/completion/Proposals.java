package dev.acq.ide.completion;

import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.ide.Document;
import dev.acq.ide.completion.Completion.Kind;
import dev.acq.ide.names.Glossary;
import dev.acq.ide.text.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects the proposals that fit what is typed so far, each once, in the order offered. */
final class Proposals {
  private static final int MOST = 300;

  private final Document document;
  private final Span span;
  private final String prefix;
  private final Map<String, Completion> byLabel = new LinkedHashMap<>();

  Proposals(Document document, Span span, String prefix) {
    this.document = document;
    this.span = span;
    this.prefix = prefix;
  }

  /** What a proposal replaces. */
  Span span() {
    return span;
  }

  List<Completion> list() {
    return List.copyOf(byLabel.values());
  }

  /** Proposes source text, which may be in quotes. */
  void add(String text, Kind kind, String detail) {
    add(new Completion(text, kind, detail, span, text, List.of()));
  }

  void addAll(Map<String, String> described, Kind kind) {
    described.forEach((word, description) -> add(word, kind, description));
  }

  void keywords(String... words) {
    for (String word : words) {
      add(word, Kind.KEYWORD, "");
    }
  }

  void functions() {
    Glossary.FUNCTIONS.forEach(
        (name, description) -> {
          List<Span> inside = List.of(new Span(name.length() + 1, 0));
          add(new Completion(name, Kind.FUNCTION, description, span, name + "()", inside));
        });
  }

  void values(Domain domain, Vocabulary vocabulary) {
    domain
        .values()
        .limit(MOST)
        .forEach(value -> add(vocabulary.source(domain, value), Kind.VALUE, ""));
  }

  void templates(List<Templates.Template> templates) {
    int lineStart = document.lines().start(document.lines().lineOf(span.offset()));
    String before = document.text().substring(lineStart, span.offset());
    String indent = before.substring(0, before.length() - before.stripLeading().length());
    String newLine = document.layout().lineEnd() + indent;
    templates.forEach(template -> add(Templates.expand(template, span, newLine)));
  }

  private void add(Completion completion) {
    String label = completion.label();
    int start = label.startsWith("'") || label.startsWith("\"") ? 1 : 0;
    if (byLabel.size() < MOST && label.regionMatches(true, start, prefix, 0, prefix.length())) {
      byLabel.putIfAbsent(label, completion);
    }
  }
}
