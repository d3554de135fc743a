package dev.acq.ide.completion;

import dev.acq.core.ArrayShape;
import dev.acq.core.Names;
import dev.acq.core.Vocabulary;
import dev.acq.ide.Document;
import dev.acq.ide.completion.Completion.Kind;
import dev.acq.ide.text.Span;
import dev.acq.language.acq.VariablesStatement;
import dev.acq.language.names.Definition;
import dev.acq.language.names.Parameters;
import dev.acq.language.parsing.Layout;
import dev.acq.language.parsing.Segment;
import dev.acq.language.parsing.SourceFile;
import dev.acq.language.parsing.Syntax;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/** Proposes what the model declares, and the values of its domains. */
final class NameProposals {
  private static final int DETAIL_LENGTH = 50;

  private final Document document;
  private final Layout layout;
  private final Optional<Vocabulary> vocabulary;
  private final Proposals proposals;

  NameProposals(Document document, Optional<Vocabulary> vocabulary, Proposals proposals) {
    this.document = document;
    this.layout = document.layout();
    this.vocabulary = vocabulary;
    this.proposals = proposals;
  }

  /** Everything that can start an operand after a token, the values that fit first. */
  void operands(Segment statement, int previous, int open) {
    if (layout.token(previous).isComparison()) {
      valuesOf(previous - 1);
    } else if (layout.token(open).is("{") && layout.token(open - 1).is("in")) {
      valuesOf(open - (layout.token(open - 2).is("not") ? 3 : 2));
    }
    indices(open, previous);
    parameters(statement);
    variables(Set.of());
    declared(Definition.Kind.CONSTANT, Kind.CONSTANT);
    declared(Definition.Kind.RELATION, Kind.RELATION);
    declared(Definition.Kind.DOMAIN, Kind.DOMAIN);
    proposals.functions();
    symbols();
    proposals.keywords("not", "true", "false");
  }

  /** Parses the statement with a name in place of what is being typed, and looks from there. */
  private void parameters(Segment statement) {
    Span typed = proposals.span();
    Span whole = document.span(statement);
    String before =
        (statement.kind().isEntry() ? "library { " : "")
            + document.text().substring(whole.offset(), typed.offset())
            + " ";
    String after = document.text().substring(typed.end(), Math.max(typed.end(), whole.end()));
    EObject place =
        SourceFile.parse(document.file(), before + "x " + after).nodeAt(before.length());
    Parameters.visibleAt(place)
        .forEach(name -> proposals.add(Syntax.text(name), Kind.PARAMETER, "parameter"));
  }

  void variables(Set<String> assigned) {
    definitions(Definition.Kind.VARIABLE)
        .filter(each -> !assigned.contains(each.name()))
        .forEach(each -> add(each, Kind.VARIABLE));
    if (vocabulary.isEmpty() || !readsVariablesFromTable()) {
      return;
    }
    for (ArrayShape shape : vocabulary.get().shapes()) {
      if (!assigned.contains(shape.name())) {
        proposals.add(Names.quoted(shape.name()), Kind.VARIABLE, "column");
      }
    }
  }

  void declared(Definition.Kind wanted, Kind kind) {
    definitions(wanted).forEach(each -> add(each, kind));
  }

  void symbols() {
    declared(Definition.Kind.SYMBOL, Kind.VALUE);
  }

  private Stream<Definition> definitions(Definition.Kind kind) {
    return document.resolver().definitions().stream().filter(each -> each.kind() == kind);
  }

  /**
   * The domain of the variable or cell that ends with a token; false if it is none that is known.
   */
  boolean valuesOf(int last) {
    int name = layout.token(last).is("]") ? layout.partner(last) - 1 : last;
    Optional<ArrayShape> shape = shape(name);
    shape.ifPresent(found -> proposals.values(found.domain(), vocabulary.orElseThrow()));
    return shape.isPresent();
  }

  /** The index set of the dimension that a caret after {@code previous} is in. */
  void indices(int open, int previous) {
    Optional<ArrayShape> shape = layout.token(open).is("[") ? shape(open - 1) : Optional.empty();
    if (shape.isEmpty()) {
      return;
    }
    int axis =
        (int)
            IntStream.rangeClosed(open + 1, previous)
                .filter(i -> layout.token(i).is(",") && layout.parent(i) == open)
                .count();
    if (axis < shape.get().axes().size()) {
      proposals.values(shape.get().axes().get(axis), vocabulary.orElseThrow());
      proposals.add("..", Kind.VALUE, "every index");
    }
  }

  private Optional<ArrayShape> shape(int token) {
    String name = layout.token(token).value();
    return vocabulary.stream()
        .flatMap(known -> known.shapes().stream())
        .filter(shape -> shape.name().equals(name))
        .findFirst();
  }

  private boolean readsVariablesFromTable() {
    return !document.resolver().program().all(VariablesStatement.class).isEmpty();
  }

  private void add(Definition definition, Kind kind) {
    String written = Syntax.text(definition.statement());
    String start = written.substring(0, Math.min(written.length(), DETAIL_LENGTH));
    String detail = start.replaceAll("\\s+", " ") + (start.equals(written) ? "" : " …");
    proposals.add(Names.quoted(definition.name()), kind, detail);
  }
}
