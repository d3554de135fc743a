package dev.acq.tables.values;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.tables.formats.Table;
import dev.acq.tables.layouts.Columns;
import dev.acq.tables.text.Numbers;
import dev.acq.tables.text.Spellings;
import dev.acq.tables.text.Texts;
import dev.acq.tables.text.Truths;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Turns the texts of one column into values of its variable's domain. */
public final class ValueReader {
  /** Stands for a text that is no value. Domains stay far from it. */
  public static final int INVALID = Integer.MAX_VALUE;

  private static final int REMEMBERED = 128;
  private static final int MOST_LISTED = 20;

  private final Table table;
  private final int column;
  private final Domain domain;
  private final Symbols symbols;
  private final SymbolIndex index;
  // The texts last seen, by the low bits of their id: most columns hold a few texts over and over.
  private final int[] ids = new int[REMEMBERED];
  private final int[] values = new int[REMEMBERED];
  private char decimalMark;

  /** What the columns of one domain share. */
  record SymbolIndex(Spellings<Integer> spellings, Optional<Bands> bands) {
    public static SymbolIndex of(Domain domain, Symbols symbols) {
      Spellings<Integer> spellings = new Spellings<>();
      if (domain.sort() != Sort.SYMBOL) {
        return new SymbolIndex(spellings, Optional.empty());
      }
      domain.values().forEach(symbol -> spellings.add(symbols.name(symbol), symbol));
      return new SymbolIndex(spellings, Bands.of(domain, symbols));
    }
  }

  private ValueReader(Table table, int column, Domain domain, Symbols symbols, SymbolIndex index) {
    this.table = table;
    this.column = column;
    this.domain = domain;
    this.symbols = symbols;
    this.index = index;
    Arrays.fill(ids, -1);
  }

  /** One reader for each of {@link Columns#bound}. */
  public static ValueReader[] of(Table table, Columns columns, Vocabulary vocabulary) {
    Map<Domain, SymbolIndex> indices = new HashMap<>();
    Symbols symbols = vocabulary.symbols();
    int[] bound = columns.bound();
    ValueReader[] readers = new ValueReader[bound.length];
    for (int i = 0; i < bound.length; i++) {
      Domain domain = vocabulary.domain(columns.variable(bound[i]));
      readers[i] =
          new ValueReader(
              table,
              bound[i],
              domain,
              symbols,
              indices.computeIfAbsent(domain, each -> SymbolIndex.of(each, symbols)));
    }
    return readers;
  }

  public int column() {
    return column;
  }

  /** The value of a text by its id, or {@link Assignment#MISSING}, or {@link #INVALID}. */
  public int read(int id) {
    int slot = id & (REMEMBERED - 1);
    if (ids[slot] != id) {
      values[slot] = read(table.cells().text(id));
      ids[slot] = id;
    }
    return values[slot];
  }

  public int read(String text) {
    int value =
        switch (domain.sort()) {
          case INTEGER -> integer(text);
          case TRUTH -> Truths.read(text).map(truth -> truth ? 1 : 0).orElse(INVALID);
          case SYMBOL -> symbol(text);
        };
    if (value != INVALID && domain.contains(value)) {
      return value;
    }
    return Table.isMissing(text) ? Assignment.MISSING : INVALID;
  }

  /** Why a text is {@link #INVALID}. */
  public String complaint(String text) {
    String allowed = domain.equals(Domain.TRUTH) ? Truths.SPELLINGS : allowed(domain, symbols);
    return Texts.shown(text)
        + " is not a value here; allowed: "
        + (index.bands().isPresent() ? "a number in one of the bands " : "")
        + allowed;
  }

  public static String allowed(Domain domain, Symbols symbols) {
    if (domain.sort() == Sort.INTEGER && domain.isInterval() && domain.size() > 2) {
      return domain.min() + ".." + domain.max();
    }
    String first =
        domain
            .values()
            .limit(MOST_LISTED)
            .mapToObj(value -> symbols.text(domain.sort(), value))
            .collect(Collectors.joining(", "));
    return domain.size() > MOST_LISTED
        ? first + " and " + (domain.size() - MOST_LISTED) + " more"
        : first;
  }

  private int integer(String text) {
    if (Numbers.isShortInteger(text)) {
      return Integer.parseInt(text);
    }
    return number(text).map(number -> Numbers.whole(number).orElse(INVALID)).orElse(INVALID);
  }

  private int symbol(String text) {
    if (index.bands().isPresent()) {
      Optional<BigDecimal> number = number(text);
      if (number.isPresent()) {
        return index.bands().get().symbolOf(number.get()).orElse(INVALID);
      }
    }
    return index.spellings().findValue(text).orElse(INVALID);
  }

  private Optional<BigDecimal> number(String text) {
    if (decimalMark == 0) {
      decimalMark = DecimalMark.of(table, column);
    }
    return DecimalMark.read(text, decimalMark);
  }
}
