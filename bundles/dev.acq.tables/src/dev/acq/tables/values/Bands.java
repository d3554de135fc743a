package dev.acq.tables.values;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.tables.text.Numbers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Symbols that stand for stretches of numbers: {@code '..1.5'}, {@code '1.5..2.7'}, {@code
 * '2.7..'}. A number on a boundary belongs to the upper band. The names are all that there is to
 * them, so a written domain may have bands too.
 */
public final class Bands {
  private static final Pattern NAME =
      Pattern.compile("(-?\\d+(?:\\.\\d+)?)?\\.\\.(-?\\d+(?:\\.\\d+)?)?");

  private record Band(@Nullable BigDecimal high, int symbol) {}

  private final NavigableMap<@Nullable BigDecimal, Band> byLow =
      new TreeMap<>(Comparator.nullsFirst(Comparator.<BigDecimal>naturalOrder()));

  private Bands() {}

  /**
   * The band that a number such as {@code 1.75} falls in; empty if there is none, or the domain has
   * no bands.
   */
  public static OptionalInt symbolFor(Domain domain, Symbols symbols, String number) {
    Optional<Bands> bands = domain.sort() == Sort.SYMBOL ? of(domain, symbols) : Optional.empty();
    return bands
        .flatMap(all -> Numbers.parse(number, '.').map(all::symbolOf))
        .orElse(OptionalInt.empty());
  }

  /** Whether a name is that of a band. */
  static boolean isName(String name) {
    return NAME.matcher(name).matches();
  }

  /** The bands of a domain, if all its values are bands. */
  static Optional<Bands> of(Domain domain, Symbols symbols) {
    Bands bands = new Bands();
    for (int position = 0; position < domain.size(); position++) {
      Matcher name = NAME.matcher(symbols.name(domain.value(position)));
      if (!name.matches()) {
        return Optional.empty();
      }
      bands.byLow.put(bound(name.group(1)), new Band(bound(name.group(2)), domain.value(position)));
    }
    return Optional.of(bands);
  }

  OptionalInt symbolOf(BigDecimal number) {
    Map.Entry<@Nullable BigDecimal, Band> below = byLow.floorEntry(number);
    if (below == null) {
      return OptionalInt.empty();
    }
    BigDecimal high = below.getValue().high();
    return high == null || number.compareTo(high) <= 0
        ? OptionalInt.of(below.getValue().symbol())
        : OptionalInt.empty();
  }

  /**
   * Names up to {@code wanted} bands, lowest first, that share the cells as evenly as equal numbers
   * allow.
   *
   * @param counts how many cells hold each number
   */
  static List<String> cut(NavigableMap<BigDecimal, Integer> counts, int wanted) {
    List<String> names = new ArrayList<>();
    long left = counts.values().stream().mapToLong(count -> count).sum();
    int numbersLeft = counts.size();
    long taken = 0;
    String low = "";
    for (Map.Entry<BigDecimal, Integer> number : counts.entrySet()) {
      int bandsLeft = wanted - names.size();
      // Cut here if that comes closer to a fair share than cutting after this number would.
      boolean full = (2 * taken + number.getValue()) * bandsLeft > 2 * left;
      if (taken > 0 && bandsLeft > 1 && (full || numbersLeft < bandsLeft)) {
        String boundary = number.getKey().toPlainString();
        names.add(low + ".." + boundary);
        low = boundary;
        left -= taken;
        taken = 0;
      }
      taken += number.getValue();
      numbersLeft--;
    }
    names.add(low + "..");
    return names;
  }

  private static @Nullable BigDecimal bound(@Nullable String text) {
    return text == null ? null : Numbers.parse(text, '.').orElse(null);
  }
}
