package dev.acq.ide.completion;

import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Label;
import dev.acq.ide.Document;
import dev.acq.ide.completion.Completion.Kind;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.names.Forms;
import dev.acq.ide.names.Glossary;
import dev.acq.ide.text.Span;
import dev.acq.language.names.Definition;
import dev.acq.language.parsing.Layout;
import dev.acq.language.parsing.Segment;
import dev.acq.language.parsing.Token;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides from the tokens before a caret what may stand there. */
public final class Completions {

  private final Layout layout;
  private final Optional<Vocabulary> vocabulary;
  private final Proposals proposals;
  private final NameProposals names;

  /** The last token before the word that is being typed. */
  private final int previous;

  /** The innermost bracket that is open at the caret, or -1. */
  private final int open;

  private final boolean startsLine;

  private Completions(
      Document document, Findings findings, int previous, Span typed, String prefix) {

    this.previous = previous;
    layout = document.layout();
    vocabulary = findings.vocabulary();
    proposals = new Proposals(document, typed, prefix);
    names = new NameProposals(document, vocabulary, proposals);
    open = layout.token(previous).opens() ? previous : layout.parent(previous);
    startsLine = document.endOfLine(layout.token(previous).end()) < typed.offset();
  }

  /** The proposals that continue what is typed before the caret, the likeliest first. */
  public static List<Completion> at(Document document, Findings findings, int caret) {
    Layout layout = document.layout();
    if (layout.comments().stream().anyMatch(comment -> isInside(comment, caret))) {
      return List.of();
    }
    int index = layout.indexAt(caret - 1);
    Token token = layout.token(index);
    boolean isQuoted = token.isQuoted();
    boolean isTyping =
        token.kind() != Token.Kind.SIGN
            && index >= 0
            && (caret < token.end() || (caret == token.end() && (!isQuoted || token.isUnclosed())));
    if (!isTyping) {
      return new Completions(document, findings, index, new Span(caret, 0), "").propose();
    }
    Token before = layout.token(index - 1);
    if (token.kind() == Token.Kind.TEXT && (before.is("import") || before.is("from"))) {
      return FileProposals.at(document, index, caret);
    }
    int end = isQuoted && !token.isUnclosed() ? token.end() : caret;
    String prefix = document.text().substring(token.offset() + (isQuoted ? 1 : 0), caret);
    return new Completions(document, findings, index - 1, Span.between(token.offset(), end), prefix)
        .propose();
  }

  private static boolean isInside(Token comment, int caret) {
    boolean closed = comment.text().startsWith("/*") && !comment.isUnclosed();
    return comment.offset() < caret && caret <= comment.end() - (closed ? 1 : 0);
  }

  private List<Completion> propose() {
    Optional<Segment> statement = layout.statementOf(previous);
    if (statement.isEmpty() || statement.get().kind() == Segment.Kind.OTHER) {
      statements();
    } else if (previous == statement.get().first()) {
      afterKeyword(statement.get());
    } else if (open > statement.get().first() && isForm(statement.get())) {
      inForm(statement.get());
    } else if (isComplete(statement.get())) {
      afterOperand(statement.get());
    } else {
      operand(statement.get());
    }
    return proposals.list();
  }

  private void statements() {
    proposals.addAll(Glossary.STATEMENTS, Kind.KEYWORD);
    for (Label label : Label.values()) {
      vocabulary
          .flatMap(known -> Templates.example(label, known))
          .ifPresent(template -> proposals.templates(List.of(template)));
    }
    proposals.templates(Templates.STATEMENTS);
  }

  private void entries() {
    proposals.addAll(Glossary.ENTRIES, Kind.KEYWORD);
    proposals.templates(Templates.ENTRIES);
  }

  private void afterKeyword(Segment statement) {
    switch (statement.kind()) {
      case EXPECT -> proposals.addAll(Glossary.EXPECTATIONS, Kind.KEYWORD);
      case INFERENCE -> proposals.addAll(Glossary.LEVELS, Kind.KEYWORD);
      case POSITIVE, NEGATIVE, UNLABELLED, PREDICT, EXAMPLES -> proposals.keywords("from");
      case GIVEN, ACCEPT, REJECT, CANDIDATE, IGNORE, RELATIONS, PATTERNS -> operand(statement);
      case CONJECTURES -> statements();
      default -> {}
    }
  }

  private boolean isComplete(Segment statement) {
    Token last = layout.token(previous);

    return last.endsOperand()
        || (listsRelations(statement) && last.kind() == Token.Kind.SIGN && !last.is(","));
  }

  private boolean listsRelations(Segment statement) {
    return statement.kind().listsRelations()
        && IntStream.rangeClosed(statement.first(), previous)
            .mapToObj(layout::token)
            .noneMatch(token -> token.is("over") || token.is("for"));
  }

  private void afterOperand(Segment statement) {
    if (layout.token(previous).is("variables") && layout.startsLine(previous)) {
      proposals.keywords("from");
    }
    if (!startsLine) {
      continuations(statement);
    }
    if (open < 0) {
      statements();
    } else if (statement.kind().isEntry() && open < statement.first()) {
      entries();
    }
    continuations(statement);
  }

  private void continuations(Segment statement) {
    switch (statement.kind()) {
      case RELATIONS, PATTERNS -> proposals.keywords("over", "for", "where");
      case GIVEN, ACCEPT, REJECT, CANDIDATE, RULE, RELATION, EXPECT, CONST ->
          proposals.keywords("and", "or", "for", "in", "where", "not in", "div", "mod");
      case EXAMPLES -> proposals.keywords(layout.find(statement, "by") < 0 ? "labelled by" : "{");
      default -> {}
    }
  }

  private void operand(Segment statement) {
    Token last = layout.token(previous);
    if (statement.kind() == Segment.Kind.LIBRARY) {
      entries();
    } else if (statement.kind() == Segment.Kind.IGNORE) {
      names.declared(Definition.Kind.EXAMPLE, Kind.EXAMPLE);
    } else if (listsRelations(statement)) {
      proposals.keywords("==", "!=", "<", "<=", ">", ">=");
      names.declared(Definition.Kind.RELATION, Kind.RELATION);
    } else if (last.is("accepts") || last.is("rejects") || last.is("verified")) {
      proposals.keywords("from");
    } else if (statement.kind() == Segment.Kind.VAR || statement.kind() == Segment.Kind.DOMAIN) {
      if (open >= 0 || !last.is(",")) {
        names.declared(Definition.Kind.DOMAIN, Kind.DOMAIN);
        names.declared(Definition.Kind.CONSTANT, Kind.CONSTANT);
        proposals.keywords("bool");
      }
    } else if (Stream.of("for", "from", "by", "labelled", "labeled").noneMatch(last::is)) {
      if (statement.kind() == Segment.Kind.EXPECT) {
        names.declared(Definition.Kind.CANDIDATE, Kind.CANDIDATE);
      }
      if (last.is("in") || last.is("over")) {
        names.declared(Definition.Kind.DOMAIN, Kind.DOMAIN);
        proposals.keywords("variables", "bool");
      }
      names.operands(statement, previous, open);
    }
  }

  /** Whether the statement's braces hold settings of the form {@code key = value}. */
  private boolean isForm(Segment statement) {
    return Forms.holdsValues(layout, statement) || Forms.optionsOf(layout, statement) >= 0;
  }

  private void inForm(Segment statement) {
    int brace = layout.find(statement, "{");
    int key = Forms.keyOf(layout, brace, previous);
    boolean hasOptions = Forms.optionsOf(layout, statement) >= 0;
    if (brace < 0 || layout.token(previous).endsOperand()) {
      return;
    }
    if (key < 0 && open != brace) {
      names.indices(open, previous);
    } else if (key < 0 && hasOptions) {
      Set<String> used = keys(statement, brace);
      Glossary.optionsOf(statement).entrySet().stream()
          .filter(option -> !used.contains(option.getKey()))
          .forEach(option -> proposals.add(option.getKey(), Kind.OPTION, option.getValue()));
    } else if (key < 0) {
      names.variables(keys(statement, brace));
    } else if (!hasOptions) {
      if (!names.valuesOf(key)) {
        names.symbols();
      }
      proposals.add("_", Kind.VALUE, "no value");
    } else if (layout.token(key).is("blank")) {
      names.symbols();
    } else if (Stream.of("into", "columns", "about").anyMatch(layout.token(key)::is)) {
      names.variables(Set.of());
    }
  }

  /** The names that already have a value as a whole, but for the one at the caret. */
  private Set<String> keys(Segment statement, int brace) {
    return IntStream.rangeClosed(brace + 1, statement.last())
        .filter(i -> i != previous + 1 && layout.parent(i) == brace && layout.token(i + 1).is("="))
        .mapToObj(i -> layout.token(i).value())
        .collect(Collectors.toSet());
  }
}
