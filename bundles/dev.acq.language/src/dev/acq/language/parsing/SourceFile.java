package dev.acq.language.parsing;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Lines;
import dev.acq.core.source.Location;
import dev.acq.language.Limits;
import dev.acq.language.acq.AcqFactory;
import dev.acq.language.acq.ExampleStatement;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Model;
import dev.acq.language.acq.Statement;
import dev.acq.language.tree.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
  private final Layout layout;
  private final Node.Origin origin;
  private final Model model = AcqFactory.eINSTANCE.createModel();
  private final List<Diagnostic> diagnostics;

  /** The statements without errors, whose trees depend on their own text alone. */
  private final List<Node> sound = new ArrayList<>();

  private SourceFile(
      Path path,
      String text,
      @Nullable Layout earlier,
      List<Node> known,
      Cancellation cancellation) {
    boolean tooLarge = text.length() > Limits.FILE_MEGABYTES * 1_000_000L;
    layout = new Layout(tooLarge ? "" : text, earlier, cancellation);
    Tokens tokens = new Tokens(path, layout);
    origin = tokens.origin();
    ((Node) model).place(origin, 0, layout.text().length());
    diagnostics =
        tooLarge
            ? List.of(
                Limits.exceeded(
                    Location.startOf(path), "the file is larger than", Limits.FILE_MEGABYTES, "MB"))
            : List.copyOf(parseStatements(tokens, known, cancellation));
  }

  private List<Diagnostic> parseStatements(
      Tokens tokens, List<Node> known, Cancellation cancellation) {
    Map<String, Node> byText = new HashMap<>();
    known.forEach(statement -> byText.put(Syntax.text(statement), statement));
    StatementParser parser = new StatementParser(layout, tokens, false, cancellation);
    List<Statement> statements = new ArrayList<>();
    for (Segment segment : layout.statements()) {
      cancellation.check();
      if (parser.errorCount() >= Limits.ERRORS) {
        break;
      }
      int start = tokens.start(segment.first());
      Node same =
          byText.isEmpty() ? null : byText.get(text().substring(start, tokens.end(segment.last())));
      Optional<EObject> tree =
          same == null ? parser.parse(segment) : Optional.of(carried(same, segment, tokens));
      if (tree.isPresent()) {
        statements.add((Statement) tree.get());
        if (same != null || parser.wasSound()) {
          sound.add((Node) tree.get());
        }
      }
    }
    model.getStatements().addAll(statements);
    return parser.finish();
  }

  private EObject carried(Node same, Segment segment, Tokens tokens) {
    int start = tokens.start(segment.first());
    return same instanceof ExampleStatement example && example.getPath() == null
        ? new CarriedExample(
            example,
            origin,
            start,
            () ->
                new StatementParser(layout, tokens.anew(), false, Cancellation.NEVER)
                    .parse(segment)
                    .orElseThrow())
        : TreeCopy.of(same, origin, start - same.start());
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
    return new SourceFile(path, text, null, List.of(), cancellation);
  }

  /** What {@link #parse} gives for another text, but only the statements that differ are parsed. */
  public SourceFile edited(String later, Cancellation cancellation) {
    return later.equals(text()) && !later.isEmpty()
        ? this
        : new SourceFile(path(), later, layout, sound, cancellation);
  }

  /**
   * Parses a text that is one expression.
   *
   * @throws InvalidInputException if it is not
   */
  public static Expression parseExpression(Path path, String text) {
    Layout layout = new Layout(text);
    StatementParser parser =
        new StatementParser(layout, new Tokens(path, layout), true, Cancellation.NEVER);
    Optional<EObject> tree =
        parser.parse(new Segment(Segment.Kind.OTHER, 0, layout.size() - 1, List.of()));
    List<Diagnostic> errors = parser.finish();
    if (!errors.isEmpty()) {
      throw new InvalidInputException(errors);
    }
    return (Expression) tree.orElseThrow();
  }

  public Path path() {
    return origin.file();
  }

  public String text() {
    return origin.text();
  }

  public Lines lines() {
    return origin.lines();
  }

  public Layout layout() {
    return layout;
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
