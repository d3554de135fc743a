package dev.acq.ide.names;

import dev.acq.ide.Document;
import dev.acq.ide.names.Declaration.Kind;
import dev.acq.language.formatting.Statement;
import dev.acq.language.formatting.Syntax;
import dev.acq.language.formatting.Token;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The names that a model and all its imports declare, and the tables that they read. */
public final class Declarations {
  /** A table, with the statement that reads it. */
  public record Table(Path file, Statement.Kind reader) {}

  private final Map<Path, Document> documents = new LinkedHashMap<>();
  private final List<Table> tables = new ArrayList<>();
  private final Map<String, Declaration> values = new LinkedHashMap<>();
  private final Map<String, Declaration> symbols = new LinkedHashMap<>();
  private final Map<String, Declaration> captions = new LinkedHashMap<>();
  private final Map<String, Declaration> examples = new LinkedHashMap<>();

  public Declarations(Document root) {
    Deque<Document> waiting = new ArrayDeque<>(List.of(root));
    documents.put(root.file(), root);
    while (!waiting.isEmpty()) {
      Document document = waiting.remove();
      for (Statement statement : document.syntax().statements()) {
        if (statement.kind() == Statement.Kind.IMPORT) {
          document
              .resolve(document.syntax().token(statement.first() + 1).value())
              .filter(file -> !documents.containsKey(file))
              .flatMap(document::open)
              .ifPresent(
                  imported -> {
                    documents.put(imported.file(), imported);
                    waiting.add(imported);
                  });
        }
        collect(document, statement);
      }
    }
  }

  /** The model, then its imports. */
  public Collection<Document> documents() {
    return Collections.unmodifiableCollection(documents.values());
  }

  public List<Table> tables() {
    return Collections.unmodifiableList(tables);
  }

  /** Constants, domains, variables and relations. */
  public Map<String, Declaration> values() {
    return Collections.unmodifiableMap(values);
  }

  /** The symbols of written domains, each where it first stands. */
  public Map<String, Declaration> symbols() {
    return Collections.unmodifiableMap(symbols);
  }

  public Map<String, Declaration> captions() {
    return Collections.unmodifiableMap(captions);
  }

  public Map<String, Declaration> examples() {
    return Collections.unmodifiableMap(examples);
  }

  /** What the name after a statement's keyword declares, if that is a declaration. */
  static Optional<Kind> kindOfHead(Syntax syntax, Statement statement) {
    if (statement.last() == statement.first() || !syntax.token(statement.first() + 1).isName()) {
      return Optional.empty();
    }
    boolean captioned = syntax.token(statement.first() + 2).is(":");
    return switch (statement.kind()) {
      case CONST -> Optional.of(Kind.CONSTANT);
      case DOMAIN -> Optional.of(Kind.DOMAIN);
      case VAR -> Optional.of(Kind.VARIABLE);
      case RELATION -> Optional.of(Kind.RELATION);
      case POSITIVE, NEGATIVE, UNLABELLED, PREDICT -> Optional.of(Kind.EXAMPLE);
      case LIBRARY, RULE -> Optional.of(Kind.TITLE);
      case CANDIDATE -> captioned ? Optional.of(Kind.CAPTION) : Optional.empty();
      case GIVEN -> captioned ? Optional.of(Kind.TITLE) : Optional.empty();
      default -> Optional.empty();
    };
  }

  private void collect(Document document, Statement statement) {
    Syntax syntax = document.syntax();
    kindOfHead(syntax, statement)
        .ifPresent(kind -> add(new Declaration(kind, document, statement.first() + 1)));
    statement.entries().forEach(entry -> collect(document, entry));
    int from = syntax.find(statement, "from");
    if (from >= 0 && syntax.token(from + 1).kind() == Token.Kind.STRING) {
      document
          .resolve(syntax.token(from + 1).value())
          .ifPresent(file -> tables.add(new Table(file, statement.kind())));
    }
    switch (statement.kind()) {
      case VAR, DOMAIN, CONST -> collectInside(document, statement);
      default -> {}
    }
  }

  private void collectInside(Document document, Statement statement) {
    Syntax syntax = document.syntax();
    for (int i = statement.first() + 2; i <= statement.last(); i++) {
      Token token = syntax.token(i);
      int parent = syntax.parent(i);
      boolean listed = syntax.token(i - 1).is(",") || i - 1 == parent;
      boolean named = token.isName() || token.kind() == Token.Kind.STRING;
      if (listed && named && syntax.token(parent).is("{")) {
        add(new Declaration(Kind.SYMBOL, document, i));
      } else if (listed && token.isName() && parent < 0 && statement.kind() == Statement.Kind.VAR) {
        add(new Declaration(Kind.VARIABLE, document, i));
      }
    }
  }

  private void add(Declaration declaration) {
    switch (declaration.kind()) {
      case SYMBOL -> symbols.putIfAbsent(declaration.name(), declaration);
      case CAPTION -> captions.putIfAbsent(declaration.name(), declaration);
      case EXAMPLE -> examples.putIfAbsent(declaration.name(), declaration);
      case TITLE -> {}
      default -> values.putIfAbsent(declaration.name(), declaration);
    }
  }
}
