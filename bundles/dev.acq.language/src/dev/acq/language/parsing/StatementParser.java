package dev.acq.language.parsing;

import dev.acq.core.Cancellation;
import dev.acq.core.Names;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.language.Codes;
import dev.acq.language.Limits;
import dev.acq.language.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.eclipse.emf.ecore.EObject;

/**
 * Parses a file statement by statement, so that an error in one does not hide or spoil the others.
 */
final class StatementParser {
  /** Each repair parses its statement again. */
  private static final int REPAIRS_PER_STATEMENT = 20;

  private final Tokens tokens;
  private final Cancellation cancellation;
  private final boolean expression;
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private int end;
  private boolean inUnclosedLibrary;

  /** For a file of statements, or else for a text that is one expression. */
  StatementParser(Tokens tokens, boolean expression, Cancellation cancellation) {
    this.tokens = tokens;
    this.expression = expression;
    this.cancellation = cancellation;
  }

  List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  boolean hasNext() {
    return end < tokens.size() && diagnostics.size() < Limits.ERRORS;
  }

  /** The next statement, as far as it can be made out. */
  Optional<EObject> next() {
    int start = end;
    try {
      TreeBuilder.Result result =
          repairRelation(start, repairReservedWords(start, parseFrom(start)));
      report(start, result.error());
      return Optional.ofNullable(result.tree());
    } catch (InvalidInputException e) {
      diagnostics.addAll(e.diagnostics());
      return Optional.empty();
    }
  }

  private void report(int start, int error) {
    boolean failed = error != TreeBuilder.NO_ERROR;
    Optional<Diagnostic> lexical =
        LexicalErrors.first(tokens, start, failed ? Math.min(end, error + 1) : end);
    if (lexical.isPresent()) {
      diagnostics.add(lexical.get());
    } else if (failed && !isRestOfLibrary(start, error)) {
      diagnostics.add(explain(start, error));
    }
    if (tokens.text(start).equals("library")) {
      inUnclosedLibrary = failed && error >= end;
    } else if (inUnclosedLibrary && failed && tokens.text(end - 1).equals("}")) {
      inUnclosedLibrary = false;
    }
  }

  /** A statement inside a library has been reported once, and what follows it is no new mistake. */
  private boolean isRestOfLibrary(int start, int error) {
    return inUnclosedLibrary
        && error < end
        && (tokens.text(error).equals("}") || SyntaxErrors.ENTRIES.contains(tokens.text(error)))
        && parse(start, error, TokenTypes.END).error() == TreeBuilder.NO_ERROR;
  }

  /** In a library, a {@code relation} that declares nothing is {@code relations} misspelt. */
  private TreeBuilder.Result repairRelation(int start, TreeBuilder.Result result) {
    if (result.error() == TreeBuilder.NO_ERROR
        || result.error() < end
        || !tokens.text(start).equals("library")
        || !tokens.text(end).equals("relation")
        || tokens.text(end + 2).equals("(")) {
      return result;
    }
    diagnostics.add(
        Spelling.unknown(
            tokens.locate(end), "`relation` cannot stand in a library", List.of("relations")));
    tokens.retype(end, TokenTypes.of("relations"));
    return parseFrom(start);
  }

  private TreeBuilder.Result parseFrom(int start) {
    end = expression ? tokens.size() : tokens.nextStatement(start);
    Nesting.check(tokens, start, end);
    return parse(start, end, TokenTypes.END);
  }

  private TreeBuilder.Result parse(int start, int stop, int extra) {
    return TreeBuilder.parse(
        tokens, new TokenWindow(tokens, start, stop, extra), expression, cancellation);
  }

  /** Reads a reserved word as a name wherever the statement then gets on, and says to quote it. */
  private TreeBuilder.Result repairReservedWords(int start, TreeBuilder.Result first) {
    TreeBuilder.Result result = first;
    for (int repairs = 0;
        repairs < REPAIRS_PER_STATEMENT && result.error() <= tokens.size();
        repairs++) {
      Optional<TreeBuilder.Result> better = asName(start, result.error(), result.error());
      if (better.isEmpty() && result.error() > start + 1) {
        better = asName(start, result.error() - 1, result.error());
      }
      if (better.isEmpty()) {
        break;
      }
      result = better.get();
    }
    return result;
  }

  private Optional<TreeBuilder.Result> asName(int start, int index, int error) {
    int type = tokens.type(index);
    String word = tokens.text(index);
    if (type == TokenTypes.WORD || !Names.RESERVED.contains(word) || isUnfinished(index, error)) {
      return Optional.empty();
    }
    int oldEnd = end;
    tokens.retype(index, TokenTypes.WORD);
    TreeBuilder.Result result = parseFrom(start);
    if (result.error() <= index + 1 || result.error() <= error) {
      tokens.retype(index, type);
      end = oldEnd;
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
      return error >= end
          || tokens.text(index).equals("not")
          || !List.of("=", ":", ",").contains(following);
    }
    return tokens.isFirstOnLine(index)
        && (index + 1 >= tokens.size()
            || tokens.isFirstOnLine(index + 1)
            || following.equals("(")
            || following.equals("-"));
  }

  private Diagnostic explain(int start, int error) {
    int at = Math.min(error, end);
    IntPredicate fits = type -> parse(start, at, type).error() > at;
    return new SyntaxErrors(tokens, start, at, at == end, fits).explain(expression);
  }
}
