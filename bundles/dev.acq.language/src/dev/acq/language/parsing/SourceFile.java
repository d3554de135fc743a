package dev.acq.language.parsing;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Lines;
import dev.acq.core.source.Location;
import dev.acq.language.Limits;
import dev.acq.language.acq.AcqFactory;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Model;
import dev.acq.language.acq.Statement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/**
 * A parsed .acq file. Any text gives a tree: where there are errors, it holds what could be made
 * out, and then any child may be null and any name empty. Names and texts in the tree have no
 * quotes, and operators and labels their main spelling. Threads may share a tree as long as none
 * changes it.
 */
public final class SourceFile {
  /** The words that begin a statement. */
  public static final List<String> STATEMENT_WORDS =
      List.of(
          "import",
          "const",
          "domain",
          "var",
          "variables",
          "relation",
          "given",
          "inference",
          "library",
          "rule",
          "positive",
          "negative",
          "unlabelled",
          "examples",
          "ignore",
          "expect",
          "conjectures",
          "predict");

  private final Tokens tokens;
  private final Model model;
  private final List<Diagnostic> diagnostics;

  private SourceFile(Tokens tokens, List<Statement> statements, List<Diagnostic> diagnostics) {
    this.tokens = tokens;
    this.diagnostics = List.copyOf(diagnostics);
    this.model = AcqFactory.eINSTANCE.createModel();
    ((Node) model).tokens = tokens;
    ((Node) model).end = tokens.source().length();
    model.getStatements().addAll(statements);
  }

  /**
   * Loads EMF and the grammar, as the first parse otherwise does. A program may call it on another
   * thread while it starts.
   */
  public static void prepare() {
    parse(Path.of(""), "var x : 1..2");
  }

  /** Parses a text. The path, absolute and normalised, only goes into locations. */
  public static SourceFile parse(Path path, String text) {
    return parse(path, text, Cancellation.NEVER);
  }

  public static SourceFile parse(Path path, String text, Cancellation cancellation) {
    if (text.length() > Limits.FILE_MEGABYTES * 1_000_000L) {
      Diagnostic refusal =
          Limits.exceeded(
              Location.startOf(path), "the file is larger than", Limits.FILE_MEGABYTES, "MB");
      return new SourceFile(new Tokens(path, "", cancellation), List.of(), List.of(refusal));
    }
    Tokens tokens = new Tokens(path, text, cancellation);
    StatementParser parser = new StatementParser(tokens, false, cancellation);
    List<Statement> statements = new ArrayList<>();
    while (parser.hasNext()) {
      parser.next().ifPresent(statement -> statements.add((Statement) statement));
    }
    return new SourceFile(tokens, statements, parser.diagnostics());
  }

  /**
   * Parses a text that is one expression.
   *
   * @throws InvalidInputException if it is not
   */
  public static Expression parseExpression(Path path, String text) {
    StatementParser parser =
        new StatementParser(new Tokens(path, text, Cancellation.NEVER), true, Cancellation.NEVER);
    Optional<EObject> tree = parser.next();
    if (!parser.diagnostics().isEmpty()) {
      throw new InvalidInputException(parser.diagnostics());
    }
    return (Expression) tree.orElseThrow();
  }

  public Path path() {
    return tokens.file();
  }

  public String text() {
    return tokens.source();
  }

  public Lines lines() {
    return tokens.lines();
  }

  public Model model() {
    return model;
  }

  /** The syntax errors, in order. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /** The innermost node that a caret touches, which is the model itself between statements. */
  public EObject nodeAt(int caret) {
    EObject node = model;
    for (EObject inner = childAt(node, caret); inner != null; inner = childAt(node, caret)) {
      node = inner;
    }
    return node;
  }

  private static @Nullable EObject childAt(EObject node, int caret) {
    EObject found = null;
    for (EObject child : node.eContents()) {
      if (Syntax.start(child) <= caret && caret < Syntax.end(child)) {
        return child;
      }
      found = Syntax.end(child) == caret ? child : found;
    }
    return found;
  }
}
