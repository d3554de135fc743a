package dev.acq.tables.text;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** The usual ways to write yes and no. */
public final class Truths {
  public static final String SPELLINGS = "yes/no, y/n, true/false, 1/0, +/-, positive/negative";

  private static final Set<String> YES = Set.of("yes", "y", "true", "1", "+", "positive");
  private static final Set<String> NO = Set.of("no", "n", "false", "0", "-", "negative");

  private Truths() {}

  /** What a label or a truth value says, in any letter case. */
  public static Optional<Boolean> read(String text) {
    OptionalInt number = Numbers.whole(text);
    String key = number.isPresent() ? Integer.toString(number.getAsInt()) : Texts.folded(text);
    return YES.contains(key) || NO.contains(key)
        ? Optional.of(YES.contains(key))
        : Optional.empty();
  }
}
