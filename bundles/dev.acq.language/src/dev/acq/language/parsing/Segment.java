package dev.acq.language.parsing;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The tokens {@code first} to {@code last}, inclusive, of a statement or a library entry.
 *
 * @param entries those of a library; else empty
 */
public record Segment(Kind kind, int first, int last, List<Segment> entries) {
  /**
   * The words that start a statement or an entry, the commonest first. A new one goes here and into
   * the grammar; parsing, messages, colours, content assist and hovers follow.
   */
  public enum Kind {
    VAR("declares variables or arrays, and their domain"),
    DOMAIN("names a set of values"),
    CONST("names a number or an array of them"),
    LIBRARY("lists the candidate constraints to choose from"),
    POSITIVE("an example that breaks no rule"),
    NEGATIVE("an example that breaks some rule"),
    UNLABELLED("an example that awaits a label, and teaches nothing until then"),
    GIVEN("a constraint that is known to hold"),
    RELATION("names a condition on parameters"),
    RULE("says that some candidates imply another"),
    EXPECT("a test of the learned model"),
    EXAMPLES("reads labelled examples from a table"),
    VARIABLES("declares a variable for each column of a table"),
    IMPORT("includes another model"),
    IGNORE("leaves examples out"),
    INFERENCE("chooses how hard Acq reasons"),
    CONJECTURES("mines implications from the positive examples"),
    PREDICT("a case whose missing values are to be predicted"),
    ACCEPT("keeps a rule in force, whatever exceptions the examples have"),
    REJECT("leaves a rule out for good"),
    RELATIONS("a candidate for each relation and each tuple of distinct variables"),
    CANDIDATE("a candidate for each binding of its trailing for"),
    PATTERNS("the built-in library, or the listed relations on regular pairings of cells"),
    OTHER("text before the first statement");

    private static final Kind[] BY_TYPE = new Kind[TokenTypes.COUNT];

    static {
      Arrays.fill(BY_TYPE, OTHER);
      for (Kind kind : values()) {
        if (kind != OTHER) {
          BY_TYPE[TokenTypes.of(kind.keyword())] = kind;
        }
      }
      BY_TYPE[TokenTypes.of("unlabeled")] = UNLABELLED;
    }

    private final String description;

    Kind(String description) {
      this.description = description;
    }

    static Kind ofType(int type) {
      return BY_TYPE[type];
    }

    /** The kinds of library entry, or else those of statement. */
    public static List<Kind> all(boolean entries) {
      return Arrays.stream(values()).filter(k -> k != OTHER && k.isEntry() == entries).toList();
    }

    static List<String> keywords(boolean entries) {
      return all(entries).stream().map(Kind::keyword).toList();
    }

    public String keyword() {
      return name().toLowerCase(Locale.ROOT);
    }

    /** What it is for, in a line. */
    public String description() {
      return description;
    }

    public boolean isEntry() {
      return this == CANDIDATE || listsRelations();
    }

    public boolean listsRelations() {
      return this == RELATIONS || this == PATTERNS;
    }

    public boolean isExample() {
      return this == POSITIVE || this == NEGATIVE || this == UNLABELLED;
    }
  }
}
