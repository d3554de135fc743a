package dev.acq.ide.names;

import com.google.common.base.Splitter;
import dev.acq.language.names.Builtin;
import dev.acq.language.parsing.Layout;
import dev.acq.language.parsing.Segment;
import dev.acq.language.parsing.Token;
import dev.acq.tables.options.TableOption;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The words that the language brings, each with a line that says what it is for. */
public final class Glossary {
  public static final Map<String, String> FUNCTIONS =
      described(
          Arrays.stream(Builtin.values()).sorted(Comparator.comparing(Builtin::word)).toList(),
          Builtin::word,
          Builtin::description);
  public static final Map<String, String> STATEMENTS =
      described(Segment.Kind.all(false), Segment.Kind::keyword, Segment.Kind::description);
  public static final Map<String, String> ENTRIES =
      described(Segment.Kind.all(true), Segment.Kind::keyword, Segment.Kind::description);

  public static final Map<String, String> EXPECTATIONS =
      table(
          """
          converged: no candidate is open
          fixed: the examples force a candidate
          excluded: a positive example violates a candidate
          open: a candidate is neither fixed nor excluded
          accepts: an example's verdict is positive
          rejects: an example's verdict is negative
          member: a network is consistent with the examples
          """);

  public static final Map<String, String> LEVELS =
      table(
          """
          entailment: fixed if every consistent network implies it (the default)
          backbone: fixed if true in every model of the clauses and rules
          rules: fixed if alone in a clause, or derived from such by rules
          clauses: fixed if alone in a clause
          """);

  public static final Map<String, String> TABLE_OPTIONS =
      described(List.of(TableOption.values()), TableOption::word, TableOption::summary);

  public static final Map<String, String> CONJECTURE_OPTIONS =
      table(
          """
          premises: the most variables in a premise
          conclusions: the most variables in a conclusion
          values: the most values for one variable
          support: the fewest examples that must meet the premise
          confidence: the least percentage of those that must meet the conclusion
          about: the variables that conclusions may speak of
          """);

  private Glossary() {}

  /** What a keyword, a called function, an option or a setting means where it stands. */
  public static Optional<String> describe(Layout layout, Segment statement, int index) {
    Token before = layout.token(index - 1);
    Map<String, String> words = Map.of();
    if (index == statement.first()) {
      words = statement.kind().isEntry() ? ENTRIES : STATEMENTS;
    } else if (before.is("expect")) {
      words = EXPECTATIONS;
    } else if (before.is("inference")) {
      words = LEVELS;
    } else if (layout.token(index + 1).is("(")) {
      words = FUNCTIONS;
    } else if (layout.token(index + 1).is("=") && Forms.optionsOf(layout, statement) >= 0) {
      words = optionsOf(statement);
    }
    return Optional.ofNullable(words.get(layout.token(index).text()));
  }

  public static Map<String, String> optionsOf(Segment statement) {
    return statement.kind() == Segment.Kind.CONJECTURES ? CONJECTURE_OPTIONS : TABLE_OPTIONS;
  }

  private static <T> Map<String, String> described(
      List<T> all, Function<T, String> word, Function<T, String> description) {
    Map<String, String> words = new LinkedHashMap<>();
    all.forEach(each -> words.put(word.apply(each), description.apply(each)));
    return Collections.unmodifiableMap(words);
  }

  private static Map<String, String> table(String lines) {
    return Splitter.on('\n').omitEmptyStrings().withKeyValueSeparator(": ").split(lines);
  }
}
