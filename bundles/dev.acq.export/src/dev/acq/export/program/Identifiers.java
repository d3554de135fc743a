package dev.acq.export.program;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Hands out distinct ASCII identifiers that are as close to the model's names as a format allows.
 */
public final class Identifiers {
  private static final Pattern PLAIN = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");

  private final Predicate<String> reserved;
  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> nextNumber = new HashMap<>();

  public Identifiers(Predicate<String> reserved) {
    this.reserved = reserved;
  }

  public static Set<String> words(String text) {
    return Set.copyOf(Arrays.asList(text.strip().split("\\s+")));
  }

  /**
   * An identifier for each name. Those that can stay as they are choose first.
   *
   * @param prefix goes before a name that does not start with a Latin letter
   */
  public List<String> claim(List<String> names, String prefix) {
    List<String> identifiers = new ArrayList<>();
    for (String name : names) {
      identifiers.add(
          PLAIN.matcher(name).matches() && !reserved.test(name) && taken.add(name) ? name : "");
    }
    for (int i = 0; i < names.size(); i++) {
      if (identifiers.get(i).isEmpty()) {
        identifiers.set(i, fresh(names.get(i), prefix));
      }
    }
    return identifiers;
  }

  public String fresh(String name, String prefix) {
    String stem =
        Normalizer.normalize(name, Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .replaceAll("[^A-Za-z0-9]+", "_")
            .replaceAll("^_|_$", "");
    stem = PLAIN.matcher(stem).matches() ? stem : prefix + stem;
    stem = reserved.test(stem + "_") ? prefix + "_" + stem : stem;
    String identifier = reserved.test(stem) ? stem + "_" : stem;
    while (!taken.add(identifier)) {
      identifier = stem + "_" + nextNumber.merge(stem, 2, (last, unused) -> last + 1);
    }
    return identifier;
  }
}
