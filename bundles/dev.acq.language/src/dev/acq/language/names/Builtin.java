package dev.acq.language.names;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The functions of the language. Their names are not reserved. */
public enum Builtin {
  ABS("the absolute value of a number"),
  MIN("the least value"),
  MAX("the greatest value"),
  SUM("the total of some numbers"),
  COUNT("how many conditions hold"),
  ALL("whether every condition holds; one constraint for a whole family"),
  ANY("whether some condition holds"),
  ALLDIFFERENT("whether no two values are equal"),
  NEXT("the symbol after a constant one"),
  PREVIOUS("the symbol before a constant one"),
  VALUES("the domain of a variable, as a list");

  private static final Map<String, Builtin> BY_WORD = new HashMap<>();

  static {
    for (Builtin each : values()) {
      BY_WORD.put(each.word(), each);
    }
  }

  private final String description;

  Builtin(String description) {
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

  /** Whether it takes any number of arguments or one generator, as against exactly one argument. */
  public boolean flattens() {
    return this != ABS && this != NEXT && this != PREVIOUS && this != VALUES;
  }
}
