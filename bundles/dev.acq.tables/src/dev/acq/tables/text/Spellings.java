package dev.acq.tables.text;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Finds things by name. Padding, accents' encoding and letter case count only where they tell two
 * names apart.
 */
public final class Spellings<T> {
  private final Map<String, T> exact = new HashMap<>();
  private final Map<String, T> folded = new HashMap<>();
  private final Set<String> ambiguous = new HashSet<>();

  public static Spellings<String> of(Collection<String> names) {
    Spellings<String> spellings = new Spellings<>();
    names.forEach(name -> spellings.add(name, name));
    return spellings;
  }

  public void add(String name, T thing) {
    exact.put(name, thing);
    exact.putIfAbsent(Texts.normal(name), thing);
    String key = Texts.folded(name);
    T earlier = folded.putIfAbsent(key, thing);
    if (earlier != null && !earlier.equals(thing)) {
      ambiguous.add(key);
    }
  }

  /** What has this name in this letter case. */
  public Optional<T> exactly(String text) {
    T found = exact.get(text);
    return Optional.ofNullable(found != null ? found : exact.get(Texts.normal(text)));
  }

  public Optional<T> find(String text) {
    Optional<T> found = exactly(text);
    if (found.isPresent()) {
      return found;
    }
    String key = Texts.folded(text);
    return ambiguous.contains(key) ? Optional.empty() : Optional.ofNullable(folded.get(key));
  }

  /**
   * As {@link #find}, for a cell, in which a spreadsheet may have turned {@code 1} into {@code
   * 1.0}.
   */
  public Optional<T> findValue(String text) {
    Optional<T> found = find(text);
    OptionalInt number = found.isPresent() ? OptionalInt.empty() : Numbers.whole(text);
    return number.isPresent() ? exactly(Integer.toString(number.getAsInt())) : found;
  }
}
