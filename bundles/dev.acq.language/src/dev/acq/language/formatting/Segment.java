package dev.acq.language.formatting;

import dev.acq.language.parsing.Token;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The tokens {@code first} to {@code last}, inclusive, of a statement or a library entry.
 *
 * @param entries those of a library; else empty
 */
public record Segment(Kind kind, int first, int last, List<Segment> entries) {
  /** What a statement is, by its first word. */
  public enum Kind {
    IMPORT,
    CONST,
    DOMAIN,
    VAR,
    VARIABLES,
    RELATION,
    GIVEN,
    LIBRARY,
    RULE,
    POSITIVE,
    NEGATIVE,
    UNLABELLED,
    EXAMPLES,
    EXPECT,
    INFERENCE,
    CONJECTURES,
    PREDICT,
    IGNORE,
    RELATIONS,
    CANDIDATE,
    PATTERNS,
    /** Text before the first statement. */
    OTHER;

    private static final Map<String, Kind> BY_KEYWORD =
        Arrays.stream(values()).collect(Collectors.toMap(Kind::keyword, kind -> kind));

    static Kind startedBy(Token token) {
      if (token.kind() != Token.Kind.KEYWORD) {
        return OTHER;
      }
      return token.is("unlabeled") ? UNLABELLED : BY_KEYWORD.getOrDefault(token.text(), OTHER);
    }

    public String keyword() {
      return name().toLowerCase(Locale.ROOT);
    }

    public boolean isEntry() {
      return this == RELATIONS || this == CANDIDATE || this == PATTERNS;
    }

    public boolean isExample() {
      return this == POSITIVE || this == NEGATIVE || this == UNLABELLED;
    }
  }
}
