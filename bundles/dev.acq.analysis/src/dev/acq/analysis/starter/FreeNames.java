package dev.acq.analysis.starter;

import dev.acq.core.Names;
import dev.acq.tables.text.Texts;
import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Hands out names that clash neither with each other nor with the tables' symbols. */
final class FreeNames {
  private final Set<String> symbols = new HashSet<>();
  private final Set<String> folded = new HashSet<>();

  void reserveSymbols(Collection<String> texts) {
    symbols.addAll(texts);
    texts.forEach(text -> folded.add(Texts.folded(text)));
  }

  /** As source. A column is found by its name, so only the letter case can give way. */
  String ofColumn(String heading) {
    folded.add(Texts.folded(heading));
    String first = heading.substring(0, 1);
    return Names.quoted(
        Stream.of(
                heading,
                heading.toLowerCase(Locale.ROOT),
                first.toUpperCase(Locale.ROOT) + heading.substring(1),
                heading.toUpperCase(Locale.ROOT))
            .filter(name -> !symbols.contains(name))
            .findFirst()
            .orElse(heading));
  }

  /** As source: the first of some names that is free, or else the first with a number. */
  String fresh(String... wanted) {
    return Names.quoted(symbol(wanted));
  }

  /** The same as plain text. */
  String symbol(String... wanted) {
    return Stream.concat(
            Stream.of(wanted), IntStream.iterate(2, at -> at + 1).mapToObj(at -> wanted[0] + at))
        .filter(name -> folded.add(Texts.folded(name)))
        .findFirst()
        .orElseThrow();
  }
}
