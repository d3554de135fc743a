package dev.acq.language.names;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The functions of the language. Their names are not reserved. */
public enum Builtin {
  ABS("the absolute value of a number", 1),
  MIN("the least value"),
  MAX("the greatest value"),
  SUM("the total of some numbers"),
  COUNT("how many conditions hold"),
  ALL("whether every condition holds; one constraint for a whole family"),
  ANY("whether some condition holds"),
  ALLDIFFERENT("whether no two values are equal"),
  NEXT("the symbol after a constant one", 1),
  PREVIOUS("the symbol before a constant one", 1),
  VALUES("the domain of variables, or the different values of constants, as a list"),
  SIZE("how many members a set or a list has"),
  DISTINCT("how many different values there are"),
  ALLEQUAL("whether all values are equal"),
  WEEKDAY("the day of the week of a constant date, from 1 for Monday", 1),
  WEEK("the Monday of a constant date's week", 1),
  MAXRUN("for (conditions, k), at most k hold in a row", 2),
  MINRUN("for (conditions, k), away from both ends, at least k hold in a row or none", 2),
  NEVERFOLLOWS("for (later, earlier), none of the first holds right after one of the second", 2),
  LEXORDER("for (first, second), the first list comes no later in a dictionary", 2),
  NOOVERLAP("for (starts, lengths), no two spans overlap", 2),
  CUMULATIVE("for (starts, lengths, loads, k), the load is at most k at any time", 4);

  private static final Map<String, Builtin> BY_WORD = new HashMap<>();

  static {
    for (Builtin each : values()) {
      BY_WORD.put(each.word(), each);
    }
  }

  private final String description;
  private final int arity;

  Builtin(String description) {
    this(description, 0);
  }

  Builtin(String description, int arity) {
    this.arity = arity;
    this.description = description;
  }

  public static Optional<Builtin> named(String word) {
    return Optional.ofNullable(BY_WORD.get(word));
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** What it gives, in a line. */
  public String description() {
    return description;
  }

  /** Whether it takes any number of arguments or one generator, as against {@link #arity} many. */
  public boolean flattens() {
    return arity == 0;
  }

  public int arity() {
    return arity;
  }
}
