package dev.acq.ide.names;

import dev.acq.ide.Document;
import dev.acq.ide.names.Declaration.Kind;
import dev.acq.language.formatting.Statement;
import dev.acq.language.formatting.Syntax;
import dev.acq.language.formatting.Token;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds what the tokens of one file mean within a model: a parameter, a declaration or a symbol.
 */
public final class Resolver {
  private static final Set<String> OPTIONS_WITH_NAMES = Set.of("into", "columns", "about", "blank");

  private final Declarations declarations;
  private final Document document;
  private final Syntax syntax;

  /** For a file among {@link Declarations#documents}. */
  public Resolver(Declarations declarations, Document document) {
    this.declarations = declarations;
    this.document = document;
    syntax = document.syntax();
  }

  public static Resolver of(Document document) {
    return new Resolver(document.declarations(), document);
  }

  public Optional<Declaration> resolve(int index) {
    Token token = syntax.token(index);
    if (!token.isName() && token.kind() != Token.Kind.STRING) {
      return Optional.empty();
    }
    Statement statement = syntax.statementOf(index).orElseThrow();
    if (index == statement.first() + 1) {
      Optional<Kind> declared = Declarations.kindOfHead(syntax, statement);
      if (declared.isPresent()) {
        // Several entries may share a caption.
        return declared.get() == Kind.CAPTION
            ? find(declarations.captions(), token)
            : Optional.of(new Declaration(declared.get(), document, index));
      }
    }
    if (statement.kind() == Statement.Kind.IGNORE) {
      return find(declarations.examples(), token);
    }
    if (!isInExpression(statement, index)) {
      return Optional.empty();
    }
    if (token.kind() == Token.Kind.STRING) {
      return find(declarations.symbols(), token);
    }
    for (int binder : Parameters.visibleAt(syntax, statement, index)) {
      if (syntax.token(binder).value().equals(token.value())) {
        return Optional.of(new Declaration(Kind.PARAMETER, document, binder));
      }
    }
    Optional<Declaration> caption =
        isSubject(statement, index) ? find(declarations.captions(), token) : Optional.empty();
    Optional<Declaration> value = caption.or(() -> find(declarations.values(), token));
    if (syntax.token(index + 1).is("(")) {
      return value.filter(found -> found.kind() == Kind.RELATION);
    }
    return value.or(() -> find(declarations.symbols(), token));
  }

  /** The tokens of this file that mean a declaration. */
  public List<Integer> mentionsOf(Declaration declaration) {
    String name = declaration.name();
    return IntStream.range(0, syntax.size())
        .filter(i -> syntax.token(i).value().equals(name))
        .filter(i -> resolve(i).filter(declaration::isSame).isPresent())
        .boxed()
        .toList();
  }

  /** The brace that opens a statement's options, or -1. */
  public static int optionsOf(Syntax syntax, Statement statement) {
    boolean hasOptions =
        statement.kind() == Statement.Kind.CONJECTURES || syntax.find(statement, "from") >= 0;
    return hasOptions ? syntax.find(statement, "{") : -1;
  }

  /** The token before the {@code =} whose value, within these braces, holds a token; or -1. */
  public static int keyOf(Syntax syntax, int brace, int index) {
    for (int i = index; i > brace; i--) {
      if (syntax.parent(i) == brace && syntax.token(i).is(",")) {
        return -1;
      }
      if (syntax.parent(i) == brace && syntax.token(i).is("=")) {
        return i - 1;
      }
    }
    return -1;
  }

  private boolean isInExpression(Statement statement, int index) {
    Token before = syntax.token(index - 1);
    if (Stream.of("import", "from", "by", "expect", "inference").anyMatch(before::is)) {
      return false;
    }
    int options = optionsOf(syntax, statement);
    return options < 0
        || OPTIONS_WITH_NAMES.contains(syntax.token(keyOf(syntax, options, index)).value());
  }

  /** Whether a name, with its indices, is all that an expectation is about. */
  private boolean isSubject(Statement statement, int index) {
    if (statement.kind() != Statement.Kind.EXPECT) {
      return false;
    }
    int last = syntax.token(index + 1).is("[") ? syntax.partner(index + 1) : index;
    Token after = syntax.token(last + 1);
    if (index == statement.first() + 2) {
      return last == statement.last() || after.is("for");
    }
    return syntax.token(statement.first() + 1).is("member")
        && syntax.parent(index) == statement.first() + 2
        && (syntax.token(index - 1).is("{") || syntax.token(index - 1).is(","))
        && (after.is(",") || after.is("}"));
  }

  private static Optional<Declaration> find(Map<String, Declaration> names, Token token) {
    return Optional.ofNullable(names.get(token.value()));
  }
}
