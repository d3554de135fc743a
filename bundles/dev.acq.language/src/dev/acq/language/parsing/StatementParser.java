package dev.acq.language.parsing;

import dev.acq.core.Cancellation;
import dev.acq.core.Names;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.language.Codes;
import dev.acq.language.Limits;
import dev.acq.language.acq.LibraryStatement;
import dev.acq.language.parsing.TokenWindow.Stretch;
import dev.acq.language.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.eclipse.emf.ecore.EObject;

/**
 * Parses the statements of a file one by one, and after an error in a library goes on with its next
 * entry, so that no error hides or spoils another.
 */
final class StatementParser {
  /** Each repair parses its statement again. */
  private static final int REPAIRS_PER_STATEMENT = 20;

  private final Layout layout;
  private final Tokens tokens;
  private final Cancellation cancellation;
  private final boolean expression;
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private Stretch stretch = new Stretch(0, 0);
  private boolean inUnclosedLibrary;
  private boolean sound;

  /** For a file of statements, or else for a text that is one expression. */
  StatementParser(Layout layout, Tokens tokens, boolean expression, Cancellation cancellation) {
    this.layout = layout;
    this.tokens = tokens;
    this.expression = expression;
    this.cancellation = cancellation;
  }

  int errorCount() {
    return diagnostics.size();
  }

  /** Whether the last statement had no error, not even one that goes unreported. */
  boolean wasSound() {
    return sound;
  }

  /** The errors of all that was parsed, and of a comment that runs to the end. */
  List<Diagnostic> finish() {
    if (endsInComment()) {
      Token comment = layout.comments().get(layout.comments().size() - 1);
      diagnostics.add(
          Diagnostic.error(
                  tokens.lines().locate(comment.offset(), 2),
                  "this comment is never closed with `*/`")
              .withCode(Codes.SYNTAX));
    }
    return diagnostics;
  }

  private boolean endsInComment() {
    List<Token> comments = layout.comments();
    return !comments.isEmpty() && comments.get(comments.size() - 1).isUnclosed();
  }

  /** The tree of a statement, as far as it can be made out. */
  Optional<EObject> parse(Segment statement) {
    stretch = new Stretch(statement.first(), statement.last() + 1);
    int errors = errorCount();
    try {
      Nesting.check(tokens, stretch.start(), stretch.end());
      TreeBuilder.Result result = parseAndReport(statement.kind());
      sound = result.error() == TreeBuilder.NO_ERROR && errorCount() == errors;
      if (result.tree() instanceof LibraryStatement library) {
        resume(library, statement, result.error());
      }
      return Optional.ofNullable(result.tree());
    } catch (InvalidInputException e) {
      diagnostics.addAll(e.diagnostics());
      return Optional.empty();
    }
  }

  /** After an error, parses the library again without the entries up to there, and so on. */
  private void resume(LibraryStatement library, Segment statement, int firstError) {
    int brace = layout.find(statement, "{");
    int error = firstError;
    for (Segment entry : statement.entries()) {
      boolean unread = entry.first() > error || (entry.first() == error && startsEntry(error));
      if (unread && error > brace && errorCount() < Limits.ERRORS) {
        stretch = new Stretch(stretch.start(), brace + 1, entry.first(), stretch.end());
        TreeBuilder.Result rest = parseAndReport(statement.kind());
        int offset = tokens.start(entry.first());
        library.getEntries().removeIf(recovered -> Syntax.start(recovered) >= offset);
        if (rest.tree() instanceof LibraryStatement others) {
          library.getEntries().addAll(List.copyOf(others.getEntries()));
          ((Node) library).place(tokens.origin(), Syntax.start(library), Syntax.end(others));
        }
        error = rest.error();
      }
    }
    inUnclosedLibrary |= brace >= 0 && layout.partner(brace) < 0;
  }

  private TreeBuilder.Result parseAndReport(Segment.Kind kind) {
    TreeBuilder.Result result = repairReservedWords(parse(stretch, TokenTypes.END));
    int error = result.error();
    int end = stretch.end();
    boolean failed = error != TreeBuilder.NO_ERROR;
    int from = stretch.skipTo() < end ? stretch.skipTo() : stretch.start();
    Optional<Diagnostic> lexical =
        LexicalErrors.first(tokens, from, failed ? Math.min(end, error + 1) : end);
    boolean cutShort = error >= tokens.size() && endsInComment();
    if (lexical.isPresent()) {
      diagnostics.add(lexical.get());
    } else if (failed && !cutShort && !isRestOfLibrary(kind, error)) {
      diagnostics.add(explain(error));
    }
    inUnclosedLibrary &= !(failed && layout.token(end - 1).is("}"));
    return result;
  }

  /** A statement inside a library has been reported once, and what follows it is no new mistake. */
  private boolean isRestOfLibrary(Segment.Kind kind, int error) {
    return inUnclosedLibrary
        && (kind.isEntry()
            || (error < stretch.end()
                && tokens.text(error).equals("}")
                && parse(stretch.upTo(error), TokenTypes.END).error() == TreeBuilder.NO_ERROR));
  }

  private TreeBuilder.Result parse(Stretch part, int extra) {
    return TreeBuilder.parse(
        tokens, new TokenWindow(tokens, part, extra), expression, cancellation);
  }

  /** Reads a reserved word as a name wherever the statement then gets on, and says to quote it. */
  private TreeBuilder.Result repairReservedWords(TreeBuilder.Result first) {
    TreeBuilder.Result result = first;
    for (int repairs = 0;
        repairs < REPAIRS_PER_STATEMENT && result.error() <= stretch.end();
        repairs++) {
      Optional<TreeBuilder.Result> better = asName(result.error(), result.error());
      if (better.isEmpty() && result.error() > stretch.start() + 1) {
        better = asName(result.error() - 1, result.error());
      }
      if (better.isEmpty()) {
        break;
      }
      result = better.get();
    }
    return result;
  }

  private Optional<TreeBuilder.Result> asName(int index, int error) {
    int type = tokens.type(index);
    String word = tokens.text(index);
    if (index >= stretch.end()
        || type == TokenTypes.WORD
        || !Names.RESERVED.contains(word)
        || isUnfinished(index, error)) {
      return Optional.empty();
    }
    tokens.retype(index, TokenTypes.WORD);
    TreeBuilder.Result result = parse(stretch, TokenTypes.END);
    if (result.error() <= index + 1 || result.error() <= error) {
      tokens.retype(index, type);
      return Optional.empty();
    }
    String quoted = Names.quoted(word);
    String message =
        "`"
            + word
            + "` is a reserved word; to use it as a name, put it in single quotes: "
            + quoted
            + (word.equals("variables")
                ? "; for all variables, write `[v for v in variables]`"
                : "");
    diagnostics.add(
        Diagnostic.error(tokens.locate(index), message).withCode(Codes.RESERVED_WORD, quoted));
    return Optional.of(result);
  }

  /**
   * Whether the word more likely means itself, and what should come before or after it is not typed
   * yet.
   */
  private boolean isUnfinished(int index, int error) {
    String following = tokens.text(index + 1);
    if (index < error) {
      return error >= stretch.end()
          || tokens.text(index).equals("not")
          || !List.of("=", ":", ",").contains(following);
    }
    return tokens.isFirstOnLine(index)
        && (index + 1 >= tokens.size()
            || tokens.isFirstOnLine(index + 1)
            || following.equals("(")
            || following.equals("-"));
  }

  private Diagnostic explain(int error) {
    int at = Math.min(error, stretch.end());
    IntPredicate fits = type -> parse(stretch.upTo(at), type).error() > at;
    boolean atEnd = at == stretch.end() || (at > stretch.start() && startsEntry(at));
    return new SyntaxErrors(tokens, stretch.start(), at, atEnd, fits).explain(expression);
  }

  /** An error at such a word means that the entry before it is not finished. */
  private boolean startsEntry(int index) {
    return layout.token(index).kind() == Token.Kind.KEYWORD
        && layout.statementOf(index).filter(entry -> entry.first() == index).isPresent();
  }
}
