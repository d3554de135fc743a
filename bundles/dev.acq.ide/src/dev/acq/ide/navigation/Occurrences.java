package dev.acq.ide.navigation;

import dev.acq.core.source.Location;
import dev.acq.ide.Document;
import dev.acq.ide.names.Importers;
import dev.acq.ide.text.Span;
import dev.acq.language.acq.Expression;
import dev.acq.language.names.Definition;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.Layout;
import dev.acq.language.parsing.Syntax;
import dev.acq.language.parsing.Token;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the places that mean the same as the name at a caret. */
public final class Occurrences {
  private Occurrences() {}

  /** Those in this file, in order. */
  public static List<Occurrence> at(Document document, int caret) {
    Optional<Definition> definition = document.definitionAt(caret);
    if (definition.isPresent()) {
      return of(definition.get(), document.resolver())
          .filter(occurrence -> occurrence.file().equals(document.file()))
          .toList();
    }
    // A column of a table is declared in no model.
    Layout layout = document.layout();
    Token name = layout.token(document.tokenAt(caret));
    return IntStream.range(0, name.isName() ? layout.size() : 0)
        .filter(i -> layout.token(i).isName() && layout.token(i).value().equals(name.value()))
        .mapToObj(i -> new Occurrence(document.file(), document.span(i), false))
        .toList();
  }

  /**
   * At most so many of those, from the statements nearest to the caret. The others are not read.
   */
  public static List<Occurrence> near(Document document, int caret, int most) {
    return document
        .definitionAt(caret)
        .map(
            definition ->
                document.resolver().program().statements().stream()
                    .filter(statement -> Syntax.file(statement).equals(document.file()))
                    .sorted(
                        Comparator.comparingInt(
                            statement ->
                                Math.max(
                                    Syntax.start(statement) - caret,
                                    caret - Syntax.end(statement))))
                    .flatMap(statement -> document.resolver().occurrences(definition, statement))
                    .map(node -> of(node, definition)))
        .orElseGet(
            () ->
                at(document, caret).stream()
                    .sorted(
                        Comparator.comparingInt(each -> Math.abs(each.span().offset() - caret))))
        .limit(most)
        .toList();
  }

  /**
   * Those in every file that can see the declaration.
   *
   * @param models the other models of the project, some of which may import this one
   */
  public static List<Occurrence> everywhere(Document document, int caret, Collection<Path> models) {
    return document
        .definitionAt(caret)
        .map(found -> in(modelsThatSee(found, document, models), found))
        .orElseGet(() -> at(document, caret));
  }

  /** Those in some models and their imports, each once. */
  public static List<Occurrence> in(List<Document> models, Definition definition) {
    Map<Span, Set<Path>> seen = new HashMap<>();
    return models.stream()
        .map(Document::resolver)
        .flatMap(names -> within(names, definition).stream().flatMap(own -> of(own, names)))
        .filter(each -> seen.computeIfAbsent(each.span(), key -> new HashSet<>()).add(each.file()))
        .toList();
  }

  /** This document, and those of the models that include the definition's file. */
  public static List<Document> modelsThatSee(
      Definition definition, Document document, Collection<Path> models) {
    Collection<Path> others = definition.kind() == Definition.Kind.PARAMETER ? List.of() : models;
    return Stream.concat(
            Stream.of(document), Importers.of(definition.location().file(), document, others))
        .toList();
  }

  /** The same definition in another reading of its file. */
  private static Optional<Definition> within(Resolver names, Definition definition) {
    Location location = definition.location();
    return names
        .program()
        .file(location.file())
        .flatMap(source -> names.resolve(source.nodeAt(location.offset())));
  }

  private static Stream<Occurrence> of(Definition definition, Resolver names) {
    return names.occurrences(definition).stream().map(node -> of(node, definition));
  }

  private static Occurrence of(Expression node, Definition definition) {
    return new Occurrence(
        Syntax.file(node),
        Span.between(Syntax.start(node), Syntax.end(node)),
        node.equals(definition.node()));
  }
}
