package dev.acq.language.parsing;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Recognises habits from other languages where a statement fails, and says what Acq writes. */
final class Slips {
  private static final List<String> COMPARISONS =
      List.of("==", "=", "!=", "<", "<=", ">", ">=", "≠", "≤", "≥");
  private static final List<String> WORD_OPERATORS = List.of("and", "or", "div", "mod", "in");
  private static final String CONDITIONAL = "write `if A then B` as `A -> B`";
  private static final Map<String, String> AFTER_OPERAND =
      Map.of(
          "then", CONDITIONAL,
          "implies", "write `->` in place of `implies`",
          "xor", "write `(A) != (B)` in place of `A xor B`",
          "where", "`where` belongs to a generator, as in `for i in 1..9 where i != 5`");

  private final Tokens tokens;
  private final int at;
  private final IntPredicate fits;
  private final String word;
  private final String before;

  /** For a token, not the first of its statement, in whose place these types of token would fit. */
  Slips(Tokens tokens, int at, IntPredicate fits) {
    this.tokens = tokens;
    this.at = at;
    this.fits = fits;
    this.word = tokens.text(at);
    this.before = tokens.text(at - 1);
  }

  Optional<String> advice() {
    return Optional.ofNullable(inName())
        .or(() -> Optional.ofNullable(inGenerator()))
        .or(() -> Optional.ofNullable(inBrackets()))
        .or(() -> Optional.ofNullable(inOperator()));
  }

  private @Nullable String inName() {
    if (isJoined(at) && isNumber(at - 1) && isWord(at)) {
      return "a name that starts with a digit needs single quotes, and a product needs `*`";
    } else if (word.equals("-") && isWord(at - 1) && isJoined(at) && isJoined(at + 1)) {
      return "a name that holds `-` needs single quotes";
    } else if (tokens.type(at) == TokenTypes.QUOTED_TEXT
        && fits.test(TokenTypes.WORD)
        && !fits.test(TokenTypes.END)) {
      return "a name takes single quotes, not double";
    } else if (word.equals("labelled") || word.equals("labeled")) {
      return fits.test(TokenTypes.END) ? "`" + word + " by` goes only with `examples from`" : null;
    }
    return null;
  }

  private @Nullable String inGenerator() {
    if (word.equals("if") && fits("where")) {
      return "write `where` in place of `if`";
    } else if (word.equals("for") && fits("where")) {
      return "write one `for`, and separate its generators with commas";
    } else if (word.equals(",") && fits("in") && !fits("*")) {
      return "each name needs its own set, as in `for i in 1..9, j in 1..9`";
    } else if (COMPARISONS.contains(word)
        && fits("in")
        && at > 1
        && tokens.text(at - 2).equals(",")) {
      return "a generator's condition follows `where`, not a comma";
    }
    return null;
  }

  private @Nullable String inBrackets() {
    if (word.equals("[") && before.equals("]")) {
      return "all indices stand in one pair of brackets, as in `grid[1, 2]`";
    } else if (word.equals(":") && fits("..") && fits.test(TokenTypes.DIGITS)) {
      return "write `..` for a whole dimension";
    } else if (word.equals("..") && fits("*")) {
      return "a range cannot stand here; it follows `in` or `:`, or is an index, and takes no"
          + " brackets";
    } else if (word.equals("{") && fits.test(TokenTypes.DIGITS)) {
      return "a set cannot stand here; write a list in square brackets, or test a value with `in`";
    }
    return null;
  }

  private @Nullable String inOperator() {
    String lower = word.toLowerCase(Locale.ROOT);
    if (isEquivalenceSign(at) || isEquivalenceSign(at - 1)) {
      return "write an equivalence as `(A) == (B)`";
    } else if (COMPARISONS.contains(word) && fits("and") && !fits("in")) {
      return "comparisons do not chain; join two with `and`";
    } else if (word.equals("not") && fits.test(TokenTypes.DIGITS)) {
      return "`not` binds loosely, and needs brackets here: `(not A)`";
    } else if (!fits("*")) {
      return null;
    } else if (WORD_OPERATORS.contains(lower) && !lower.equals(word)) {
      return "write `" + lower + "` in lower case";
    }
    return before.equals("if") ? CONDITIONAL : AFTER_OPERAND.get(word);
  }

  private boolean isEquivalenceSign(int index) {
    return tokens.source().startsWith("<->", tokens.start(index))
        || tokens.source().startsWith("<=>", tokens.start(index));
  }

  private boolean isWord(int index) {
    return tokens.type(index) == TokenTypes.WORD;
  }

  private boolean isNumber(int index) {
    return tokens.type(index) == TokenTypes.DIGITS || tokens.type(index) == TokenTypes.DECIMAL;
  }

  private boolean isJoined(int index) {
    return tokens.end(index - 1) == tokens.start(index);
  }

  private boolean fits(String keyword) {
    return fits.test(TokenTypes.of(keyword));
  }
}
