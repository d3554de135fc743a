package dev.acq.ide.rename;

import dev.acq.core.Cancellation;
import dev.acq.core.Names;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Sources;
import dev.acq.grounder.Grounder;
import dev.acq.grounder.Grounding;
import dev.acq.ide.Document;
import dev.acq.ide.names.FileNames;
import dev.acq.ide.navigation.Occurrence;
import dev.acq.ide.navigation.Occurrences;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.Span;
import dev.acq.language.names.Definition;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.Token;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Renames a definition wherever it is meant, and refuses unless every model then means the same.
 */
public final class Rename {
  private Rename() {}

  /** The name at a caret, if it can be renamed. */
  public static Optional<Span> target(Document document, int caret) {
    return document.definitionAt(caret).map(found -> document.span(document.tokenAt(caret)));
  }

  /**
   * Grounds each affected model twice, so it belongs on a background thread.
   *
   * @param newName with or without its quotes
   * @param models the other models of the project, some of which may import this one
   */
  public static Outcome of(
      Document document,
      int caret,
      String newName,
      Collection<Path> models,
      Cancellation cancellation) {
    Optional<Definition> found = document.definitionAt(caret);
    if (found.isEmpty()) {
      return new Outcome.Refusal("Only a name that a model declares can be renamed.");
    }
    Definition definition = found.get();
    String name = unquoted(newName.strip());
    if (name.isEmpty() || name.lines().count() > 1) {
      return new Outcome.Refusal("A name is one line of text.");
    }
    List<Document> affected = Occurrences.modelsThatSee(definition, document, models);
    if (affected.stream().anyMatch(model -> isTaken(model.resolver(), definition, name))) {
      return new Outcome.Refusal(Names.quoted(name) + " is already declared.");
    }
    Map<Path, List<Edit>> edits = inModels(document, Occurrences.in(affected, definition), name);
    if (definition.kind() == Definition.Kind.VARIABLE) {
      affected.stream()
          .flatMap(model -> FileNames.readBy(model.resolver().program().statements()))
          .forEach(table -> edits.put(table, inHeader(document, table, definition.name(), name)));
      edits.values().removeIf(List::isEmpty);
    }
    Map<Path, String> texts = new HashMap<>();
    edits.forEach(
        (file, each) ->
            texts.put(file, Edit.apply(document.open(file).orElseThrow().text(), each)));
    return affected.stream()
        .flatMap(model -> objection(model.file(), document.sources(), texts, cancellation).stream())
        .findFirst()
        .<Outcome>map(Outcome.Refusal::new)
        .orElse(new Outcome.Change(edits));
  }

  /** No edits if the table does not name the variable, or the new name would need quoting there. */
  private static List<Edit> inHeader(Document model, Path table, String oldName, String newName) {
    return FileNames.search(model, table).stream()
        .filter(search -> newName.matches("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_ .-]*"))
        .flatMap(search -> search.headings(oldName).stream())
        .map(cell -> new Edit(Span.of(cell), newName))
        .toList();
  }

  private static String unquoted(String typed) {
    List<Token> tokens = Token.split(typed);
    boolean isOneName =
        tokens.size() == 1 && tokens.get(0).isQuoted() && !tokens.get(0).isUnclosed();
    return isOneName ? tokens.get(0).value() : typed;
  }

  private static boolean isTaken(Resolver names, Definition renamed, String name) {
    Set<Definition.Kind> values =
        EnumSet.of(
            Definition.Kind.CONSTANT,
            Definition.Kind.DOMAIN,
            Definition.Kind.VARIABLE,
            Definition.Kind.RELATION,
            Definition.Kind.SYMBOL);
    Set<Definition.Kind> rivals = values.contains(renamed.kind()) ? values : Set.of(renamed.kind());
    return !name.equals(renamed.name())
        && names.definitions().stream()
            .anyMatch(each -> each.name().equals(name) && rivals.contains(each.kind()));
  }

  private static Map<Path, List<Edit>> inModels(
      Document document, List<Occurrence> occurrences, String name) {
    Map<Path, List<Edit>> edits = new TreeMap<>();
    Map<Path, String> texts = new HashMap<>();
    for (Occurrence each : occurrences) {
      String text =
          texts.computeIfAbsent(each.file(), file -> document.open(file).orElseThrow().text());
      boolean asText = text.startsWith("\"", each.span().offset()) && !name.contains("\"");
      edits
          .computeIfAbsent(each.file(), file -> new ArrayList<>())
          .add(new Edit(each.span(), asText ? '"' + name + '"' : Names.quoted(name)));
    }
    edits
        .values()
        .forEach(list -> list.sort(Comparator.comparingInt(edit -> edit.span().offset())));
    return edits;
  }

  private static Optional<String> objection(
      Path model, Sources sources, Map<Path, String> texts, Cancellation cancellation) {
    Grounding before = new Grounder().ground(model, sources, cancellation);
    if (before.model().isEmpty()) {
      return Optional.of("Mend this error first: " + firstError(before, model));
    }
    Grounding after = new Grounder().ground(model, sources.overlaid(texts), cancellation);
    if (after.model().isEmpty()) {
      return Optional.of("The new name would cause an error: " + firstError(after, model));
    }
    boolean same =
        after.diagnostics().size() <= before.diagnostics().size()
            && Meaning.isSame(before.orThrow(), after.orThrow());
    return same
        ? Optional.empty()
        : Optional.of("The new name would change the meaning of " + model.getFileName() + ".");
  }

  private static String firstError(Grounding grounding, Path model) {
    Diagnostic error =
        grounding.diagnostics().stream().filter(Diagnostic::isError).findFirst().orElseThrow();
    return error.location().format(model.resolveSibling(".").normalize()) + ": " + error.message();
  }
}
