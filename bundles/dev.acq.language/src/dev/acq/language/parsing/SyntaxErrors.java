package dev.acq.language.parsing;

import dev.acq.core.source.Diagnostic;
import dev.acq.language.Codes;
import dev.acq.language.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Words a syntax error. It learns what was expected by letting the parser try other tokens in that
 * place.
 */
final class SyntaxErrors {
  private static final List<String> ENTRIES = Segment.Kind.keywords(true);
  private static final List<String> EXPECTATIONS =
      List.of("converged", "fixed", "excluded", "open", "accepts", "rejects", "verified", "member");

  /** Trying tokens parses the statement once for each. */
  private static final int LONGEST_TRIED = 100_000;

  private final Tokens tokens;
  private final int start;
  private final int at;
  private final boolean atEnd;
  private final IntPredicate fits;

  /**
   * For the statement that begins at token {@code start} and fails at token {@code at}.
   *
   * @param atEnd whether that token lies beyond the statement
   * @param fits whether a type of token could stand there
   */
  SyntaxErrors(Tokens tokens, int start, int at, boolean atEnd, IntPredicate fits) {
    this.tokens = tokens;
    this.start = start;
    this.at = at;
    this.atEnd = atEnd;
    this.fits = fits;
  }

  Diagnostic explain(boolean expression) {
    if (at - start > LONGEST_TRIED) {
      return error(atEnd ? "this statement is not finished" : "unexpected " + found());
    }
    if (!atEnd && at > start) {
      Optional<Diagnostic> slip =
          LexicalErrors.foreign(tokens, tokens.start(at) - 1, 2)
              .filter(sign -> !tokens.source().startsWith("<=>", tokens.start(at - 1)))
              .or(() -> new Slips(tokens, at, fits).advice().map(this::error));
      if (slip.isPresent()) {
        return slip.get();
      }
    }
    if (fits("converged") && !fits.test(TokenTypes.WORD)) {
      return oneOf(EXPECTATIONS, "one of " + String.join(", ", EXPECTATIONS));
    } else if (atEnd && fits("candidate")) {
      String next = at < tokens.size() ? " before " + found() + ", which cannot stand in it" : "";
      return error("the library needs its closing `}`" + next);
    } else if (fits("candidate") && (!(fits("*") || fits("<=")) || tokens.isFirstOnLine(at))) {
      return oneOf(ENTRIES, "`candidate`, `relations`, `patterns` or `}`");
    } else if (fits("=") && !fits("*") && !tokens.isFirstOnLine(at)) {
      // A constant or domain could also end here, as an input.
      return error(expected(Spelling.either(expectations())));
    } else if (expression ? fits.test(TokenTypes.END) : at == start || fits.test(TokenTypes.END)) {
      return afterStatement(expression);
    }
    return error(expected(Spelling.either(expectations())));
  }

  private Diagnostic afterStatement(boolean expression) {
    if (expression) {
      return error(expected("an operator or the end"));
    } else if (ENTRIES.contains(tokens.text(at))) {
      return error(found() + " belongs inside `library { ... }`");
    } else if (tokens.text(at).equals("variables")) {
      return error(
          "expected `from` and a path after `variables`; single variables are declared with `var`");
    }
    return oneOf(
        Segment.Kind.keywords(false),
        tokens.isFirstOnLine(at) ? "a statement" : "the end of the statement");
  }

  private Diagnostic oneOf(List<String> words, String description) {
    List<String> near = atEnd ? List.of() : Spelling.nearest(tokens.text(at), words);
    return near.isEmpty()
        ? error(expected(description))
        : Spelling.unknown(tokens.locate(at), expected(description), near);
  }

  private List<String> expectations() {
    if (fits("(") && fits.test(TokenTypes.DIGITS)) {
      return List.of(
          fits("bool") && !fits("..") ? "a set such as `1..9` or `{a, b}`" : "an expression");
    }
    if (fits("<=") && fits.test(TokenTypes.WORD)) {
      return List.of("a comparison", "a relation's name");
    }
    List<String> wanted = new ArrayList<>();
    if (fits.test(TokenTypes.WORD)) {
      wanted.add("a name");
    }
    if (fits.test(TokenTypes.QUOTED_TEXT)) {
      wanted.add(wanted.isEmpty() ? "a path in double quotes" : "text in double quotes");
    }
    // After an operand any operator could follow, which is seldom what is missing.
    List<String> signs =
        fits("*")
            ? List.of(",", ":", ")", "]", "}")
            : List.of(",", ":", "=", "(", ")", "]", "{", "}", "in", "from", "by");
    signs.stream().filter(this::fits).map(Spelling::code).forEach(wanted::add);
    if (fits("labelled")) {
      wanted.add("`labelled by` and the column with the labels");
    } else if (wanted.contains("`=`")) {
      wanted.remove("`(`");
    }
    return wanted.isEmpty() ? List.of("more") : wanted;
  }

  private boolean fits(String keyword) {
    return fits.test(TokenTypes.of(keyword));
  }

  private String expected(String wanted) {
    if (!atEnd) {
      return "expected " + wanted + ", found " + found();
    }
    return at == start
        ? "expected " + wanted
        : "expected " + wanted + " after " + Spelling.code(tokens.text(at - 1));
  }

  private String found() {
    return Spelling.code(tokens.text(at));
  }

  private Diagnostic error(String message) {
    return Diagnostic.error(tokens.locate(atEnd && at > start ? at - 1 : at), message)
        .withCode(Codes.SYNTAX);
  }
}
