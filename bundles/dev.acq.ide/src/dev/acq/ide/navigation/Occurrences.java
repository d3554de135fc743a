package dev.acq.ide.navigation;

import dev.acq.ide.Document;
import dev.acq.ide.names.Declaration;
import dev.acq.ide.names.Declarations;
import dev.acq.ide.names.Resolver;
import dev.acq.language.formatting.Syntax;
import dev.acq.language.formatting.Token;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the places that mean the same as the name at a caret. */
public final class Occurrences {
  private Occurrences() {}

  /** Those in this file, in order. */
  public static List<Occurrence> at(Document document, int caret) {
    int index = document.tokenAt(caret);
    Resolver resolver = Resolver.of(document);
    Optional<Declaration> declaration = resolver.resolve(index);
    if (declaration.isPresent()) {
      return in(document, resolver, declaration.get()).toList();
    }
    // A column of a table is declared in no model.
    Syntax syntax = document.syntax();
    Token name = syntax.token(index);
    return IntStream.range(0, name.isName() ? syntax.size() : 0)
        .filter(i -> syntax.token(i).isName() && syntax.token(i).value().equals(name.value()))
        .filter(i -> resolver.resolve(i).isEmpty())
        .mapToObj(i -> new Occurrence(document.file(), document.span(i), false))
        .toList();
  }

  /**
   * Those in every file that can see the declaration.
   *
   * @param models the other models of the project, some of which may import this one
   */
  public static List<Occurrence> everywhere(Document document, int caret, Collection<Path> models) {
    Optional<Declaration> found = Resolver.of(document).resolve(document.tokenAt(caret));
    if (found.isEmpty()) {
      return at(document, caret);
    }
    Set<Occurrence> occurrences = new LinkedHashSet<>();
    for (Document root : modelsThatSee(found.get(), document, models)) {
      Declarations declarations = root.declarations();
      Declaration declaration = within(declarations, found.get());
      for (Document file : declarations.documents()) {
        in(file, new Resolver(declarations, file), declaration).forEach(occurrences::add);
      }
    }
    return List.copyOf(occurrences);
  }

  /** This document, and those of the models that include the declaration's file. */
  public static List<Document> modelsThatSee(
      Declaration declaration, Document document, Collection<Path> models) {
    Path home = declaration.document().file();
    Stream<Document> others =
        models.stream()
            .filter(file -> !file.equals(document.file()))
            .sorted()
            .flatMap(file -> document.open(file).stream())
            .filter(
                model ->
                    model.declarations().documents().stream().anyMatch(d -> d.file().equals(home)));
    return Stream.concat(Stream.of(document), others).toList();
  }

  /** A symbol or a caption may stand in several files, and each model has its own first one. */
  private static Declaration within(Declarations declarations, Declaration declaration) {
    return switch (declaration.kind()) {
      case SYMBOL -> declarations.symbols().getOrDefault(declaration.name(), declaration);
      case CAPTION -> declarations.captions().getOrDefault(declaration.name(), declaration);
      default -> declaration;
    };
  }

  private static Stream<Occurrence> in(Document file, Resolver resolver, Declaration declaration) {
    boolean isHome = file.file().equals(declaration.document().file());
    return resolver.mentionsOf(declaration).stream()
        .map(i -> new Occurrence(file.file(), file.span(i), isHome && i == declaration.token()));
  }
}
