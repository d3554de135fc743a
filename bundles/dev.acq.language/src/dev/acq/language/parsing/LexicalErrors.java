package dev.acq.language.parsing;

import dev.acq.core.Names;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.language.Codes;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What is wrong with single tokens: stray characters and unclosed quotes. */
final class LexicalErrors {
  private static final Map<String, String> FOREIGN =
      Map.ofEntries(
          Map.entry("&&", "and"),
          Map.entry("&", "and"),
          Map.entry("/\\", "and"),
          Map.entry("∧", "and"),
          Map.entry("||", "or"),
          Map.entry("|", "or"),
          Map.entry("\\/", "or"),
          Map.entry("∨", "or"),
          Map.entry("!", "not"),
          Map.entry("¬", "not"),
          Map.entry("/", "div"),
          Map.entry("%", "mod"),
          Map.entry("→", "->"),
          Map.entry("=>", "->"),
          Map.entry("<>", "!="),
          Map.entry("=<", "<="),
          Map.entry("−", "-"),
          Map.entry("–", "-"),
          Map.entry("×", "*"),
          Map.entry("…", ".."),
          Map.entry("#", "//"));

  private static final Pattern BARS = Pattern.compile("\\|[^\\s|]([^|\\r\\n]{0,80}[^\\s|])?\\|");
  private static final int LOOK_BACK = 40;

  private LexicalErrors() {}

  /** The first faulty token from {@code start} to before {@code end}. */
  static Optional<Diagnostic> first(Tokens tokens, int start, int end) {
    for (int index = start; index < end; index++) {
      Optional<Diagnostic> fault =
          switch (tokens.type(index)) {
            case TokenTypes.WORD -> word(tokens, index);
            case TokenTypes.QUOTED_NAME, TokenTypes.QUOTED_TEXT -> quoted(tokens, index);
            case TokenTypes.OTHER -> Optional.of(stray(tokens, tokens.start(index)));
            default -> Optional.empty();
          };
      if (fault.isPresent()) {
        return fault;
      }
    }
    return Optional.empty();
  }

  /** Says what Acq writes, if another language's operator of this length stands at the offset. */
  static Optional<Diagnostic> foreign(Tokens tokens, int offset, int length) {
    String sign =
        tokens.source().substring(offset, Math.min(offset + length, tokens.source().length()));
    return Optional.ofNullable(FOREIGN.get(sign))
        .map(
            own ->
                Diagnostic.error(
                        tokens.lines().locate(offset, sign.length()),
                        "write `" + own + "` in place of `" + sign + "`")
                    .withCode(
                        Codes.FOREIGN_OPERATOR,
                        Names.RESERVED.contains(own)
                            ? spaced(tokens, own, offset, sign.length())
                            : own));
  }

  private static String spaced(Tokens tokens, String word, int offset, int length) {
    boolean spaceBefore = offset == 0 || Character.isWhitespace(tokens.source().charAt(offset - 1));
    return (spaceBefore ? "" : " ")
        + word
        + (tokens.source().startsWith(" ", offset + length) ? "" : " ");
  }

  private static Optional<Diagnostic> word(Tokens tokens, int index) {
    for (int at = tokens.start(index); at < tokens.end(index); ) {
      int character = tokens.source().codePointAt(at);
      if (!(at == tokens.start(index) ? Names.isStart(character) : Names.isPart(character))) {
        return Optional.of(stray(tokens, at));
      }
      at += Character.charCount(character);
    }
    return Optional.empty();
  }

  private static Optional<Diagnostic> quoted(Tokens tokens, int index) {
    String text = tokens.text(index);
    char quote = text.charAt(0);
    if (text.chars().filter(character -> character == quote).count() % 2 == 1) {
      return Optional.of(
          error(tokens.locate(index), "the closing " + quote + " is missing on this line"));
    }
    return Optional.empty();
  }

  private static Diagnostic stray(Tokens tokens, int offset) {
    int character = tokens.source().codePointAt(offset);
    Location location = tokens.lines().locate(offset, Character.charCount(character));
    return foreign(tokens, offset, 2)
        .or(() -> bySurroundings(tokens.source(), offset).map(advice -> error(location, advice)))
        .or(() -> foreign(tokens, offset, 1))
        .orElseGet(() -> error(location, describe(character)));
  }

  /** For a character that other languages use in several ways. */
  private static Optional<String> bySurroundings(String source, int offset) {
    String before = source.substring(Math.max(0, offset - LOOK_BACK), offset);
    if (source.charAt(offset) == '%' && before.matches("(?s)(.*\\R)?\\s*")) {
      return Optional.of("a comment starts with `//`");
    } else if (source.charAt(offset) == '|'
        && BARS.matcher(source).region(offset, source.length()).lookingAt()) {
      return Optional.of("write `abs(a)` in place of `|a|`");
    } else if (source.charAt(offset) == '?' && before.matches("(?s).*[=,\\[]\\s*")) {
      return Optional.of("write `_` for a missing value");
    } else if (source.charAt(offset) == '.' && before.endsWith("..")) {
      return Optional.of("a range has two dots, as in `1..9`");
    }
    return Optional.empty();
  }

  private static String describe(int character) {
    int type = Character.getType(character);
    if (type == Character.INITIAL_QUOTE_PUNCTUATION || type == Character.FINAL_QUOTE_PUNCTUATION) {
      return "use straight quotes, ' or \", in place of " + Character.toString(character);
    } else if (character == ';') {
      return "unexpected `;`: a statement needs no mark at its end, and commas separate the items"
          + " of a list";
    } else if (character == '^') {
      return "there are no powers; write a product with `*`";
    } else if (character == '.') {
      return "unexpected `.`: a decimal has digits on both sides of its point, a range is written"
          + " `1..9`, and a name with a point needs quotes";
    }
    boolean invisible =
        type == Character.CONTROL
            || type == Character.FORMAT
            || type == Character.SURROGATE
            || !Character.isDefined(character);
    return invisible
        ? String.format(Locale.ROOT, "unexpected invisible character U+%04X", character)
        : "unexpected character `"
            + Character.toString(character)
            + "`; a name that holds it needs single quotes";
  }

  private static Diagnostic error(Location location, String message) {
    return Diagnostic.error(location, message).withCode(Codes.SYNTAX);
  }
}
