package dev.acq.ide.outline;

import dev.acq.ide.Document;
import dev.acq.ide.outline.OutlineItem.Kind;
import dev.acq.ide.text.Span;
import dev.acq.language.parsing.Layout;
import dev.acq.language.parsing.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Lists a model's statements in order. A long run of examples becomes one group. */
public final class Outline {
  private static final int SHORTEST_GROUP = 20;
  private static final int LABEL_LENGTH = 60;

  private final Document document;
  private final Layout layout;

  private Outline(Document document) {
    this.document = document;
    layout = document.layout();
  }

  public static List<OutlineItem> of(Document document) {
    Outline outline = new Outline(document);
    List<OutlineItem> items = new ArrayList<>();
    List<OutlineItem> examples = new ArrayList<>();
    for (Segment statement : outline.layout.statements()) {
      if (statement.kind().isExample()) {
        examples.add(outline.item(statement));
      } else if (statement.kind() != Segment.Kind.OTHER) {
        flush(examples, items);
        items.add(outline.item(statement));
      }
    }
    flush(examples, items);
    return items;
  }

  private static void flush(List<OutlineItem> examples, List<OutlineItem> items) {
    if (examples.size() < SHORTEST_GROUP) {
      items.addAll(examples);
    } else {
      OutlineItem first = examples.get(0);
      Span all =
          Span.between(first.span().offset(), examples.get(examples.size() - 1).span().end());
      String label = String.format(Locale.ROOT, "%,d examples", examples.size());
      items.add(
          new OutlineItem(label, "", Kind.GROUP, all, first.selection(), List.copyOf(examples)));
    }
    examples.clear();
  }

  private OutlineItem item(Segment statement) {
    int first = statement.first();
    int from = layout.find(statement, "from");
    Kind kind = kindOf(statement.kind());
    if (from >= 0 && from < statement.last()) {
      String reader = document.excerpt(first, from, LABEL_LENGTH);
      return item(statement, Kind.TABLE, from + 1, from + 1, reader);
    }
    int colon = layout.find(statement, ":");
    return switch (statement.kind()) {
      case POSITIVE, NEGATIVE, UNLABELLED, PREDICT, LIBRARY -> block(statement, kind);
      case CONST, DOMAIN, RELATION -> split(statement, kind, layout.find(statement, "="));
      case VAR, RULE, CANDIDATE, GIVEN -> split(statement, kind, colon);
      case IMPORT, EXPECT -> split(statement, kind, -1);
      default -> item(statement, kind, first, statement.last(), "");
    };
  }

  /** What stands before the separator is the label, and the rest is the detail. */
  private OutlineItem split(Segment statement, Kind kind, int separator) {
    int head = Math.min(statement.first() + 1, statement.last());
    if (separator <= head) {
      return item(statement, kind, head, statement.last(), "");
    }
    String detail = document.excerpt(separator + 1, statement.last(), LABEL_LENGTH);
    return item(statement, kind, head, separator - 1, detail);
  }

  private OutlineItem block(Segment statement, Kind kind) {
    int first = statement.first();
    String keyword = layout.token(first).text();
    if (first < statement.last() && layout.token(first + 1).isName()) {
      return item(statement, kind, first + 1, first + 1, keyword);
    }
    if (kind == Kind.LIBRARY) {
      return item(statement, kind, first, first, "");
    }
    Span span = document.span(statement);
    String label = "line " + document.lines().lineOf(span.offset());
    return new OutlineItem(label, keyword, kind, span, document.span(first), List.of());
  }

  private OutlineItem item(Segment statement, Kind kind, int first, int last, String detail) {
    return new OutlineItem(
        document.excerpt(first, last, LABEL_LENGTH),
        detail,
        kind,
        document.span(statement),
        document.span(first, last),
        statement.entries().stream().map(this::item).toList());
  }

  private static Kind kindOf(Segment.Kind kind) {
    return switch (kind) {
      case IMPORT -> Kind.IMPORT;
      case CONST -> Kind.CONSTANT;
      case DOMAIN -> Kind.DOMAIN;
      case VAR -> Kind.VARIABLE;
      case RELATION -> Kind.RELATION;
      case GIVEN, ACCEPT -> Kind.GIVEN;
      case LIBRARY -> Kind.LIBRARY;
      case RELATIONS, CANDIDATE, PATTERNS -> Kind.CANDIDATE;
      case RULE -> Kind.RULE;
      case POSITIVE -> Kind.POSITIVE;
      case NEGATIVE -> Kind.NEGATIVE;
      case UNLABELLED -> Kind.UNLABELLED;
      case VARIABLES, EXAMPLES -> Kind.TABLE;
      case EXPECT -> Kind.EXPECTATION;
      case PREDICT, CONJECTURES -> Kind.PREDICTION;
      default -> Kind.SETTING;
    };
  }
}
