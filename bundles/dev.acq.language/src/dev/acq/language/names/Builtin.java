package dev.acq.language.names;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The functions of the language. Their names are not reserved. */
public enum Builtin {
  ABS,
  MIN,
  MAX,
  SUM,
  COUNT,
  ALL,
  ANY,
  ALLDIFFERENT,
  NEXT,
  PREVIOUS,
  VALUES;

  private static final Map<String, Builtin> BY_WORD = new HashMap<>();

  static {
    for (Builtin each : values()) {
      BY_WORD.put(each.word(), each);
    }
  }

  public static Optional<Builtin> named(String word) {
    return Optional.ofNullable(BY_WORD.get(word));
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether it takes any number of arguments or one generator, as against exactly one argument. */
  public boolean flattens() {
    return this != ABS && this != NEXT && this != PREVIOUS && this != VALUES;
  }
}
