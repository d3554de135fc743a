package dev.acq.tables.values;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Notation;
import dev.acq.core.Numerals;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Unit;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.Diagnostic;
import dev.acq.tables.formats.Table;
import dev.acq.tables.text.Figure;
import dev.acq.tables.text.Moment;
import dev.acq.tables.text.Numbers;
import dev.acq.tables.text.Spellings;
import dev.acq.tables.text.Texts;
import dev.acq.tables.text.Truths;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;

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
  private final Notation notation;
  private final boolean observed;
  private final boolean large;
  private final AmountReader amounts;
  private final Marks marks;
  private final Unit.Kind kind;

  /** The marks for a missing value that the table's option, or the variable's own table, gives. */
  static final class Marks {
    private final Set<String> folded;

    Marks(Table table, Notation notation) {
      folded = new HashSet<>(MissingMarks.named(table));
      folded.addAll(notation.missing());
    }

    boolean contains(String text) {
      return !folded.isEmpty() && folded.contains(Texts.folded(text));
    }
  }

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

  private ValueReader(
      Table table, int column, Vocabulary vocabulary, int variable, SymbolIndex index) {
    this.table = table;
    this.column = column;
    this.domain = vocabulary.domain(variable);
    this.symbols = vocabulary.symbols();
    this.index = index;
    this.notation = vocabulary.notation(variable);
    this.observed = vocabulary.isObserved(variable);
    this.large = vocabulary.isLargeNumber(variable);
    this.amounts = new AmountReader(table, column, notation);
    this.marks = new Marks(table, notation);
    this.kind = notation.sign().equals("%") ? Unit.Kind.PERCENT : domain.unit().kind();
    Arrays.fill(ids, -1);
  }

  public static ValueReader of(Table table, int column, Vocabulary vocabulary, int variable) {
    return of(table, new int[] {column}, unused -> variable, vocabulary)[0];
  }

  /** One reader for each of some columns, given the variable of each. */
  public static ValueReader[] of(
      Table table, int[] bound, IntUnaryOperator variables, Vocabulary vocabulary) {
    Map<Domain, SymbolIndex> indices = new HashMap<>();
    Symbols symbols = vocabulary.symbols();

    ValueReader[] readers = new ValueReader[bound.length];
    for (int i = 0; i < bound.length; i++) {
      Domain domain = vocabulary.domain(variables.applyAsInt(bound[i]));
      readers[i] =
          new ValueReader(
              table,
              bound[i],
              vocabulary,
              variables.applyAsInt(bound[i]),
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
    if (marks.contains(text) || notation.typos().contains(text)) {
      return Assignment.MISSING;
    }
    int value =
        switch (domain.sort()) {
          case INTEGER -> integer(text);
          case TRUTH -> truth(text);
          case SYMBOL -> symbol(text);
        };
    if (value != INVALID && domain.contains(value)) {
      return value;
    }
    return isMark(text) ? Assignment.MISSING : INVALID;
  }

  /** Whether a text that is no value says that there is none, as an empty cell does. */
  public boolean isMark(String text) {
    boolean amongSymbols = domain.sort() == Sort.SYMBOL && !large && index.bands().isEmpty();
    return Table.isMissing(text)
        || marks.contains(text)
        || (!amongSymbols && MissingMarks.isUsual(text));
  }

  /** The warning that the column's numbers have two readings, if they do. */
  public Optional<Diagnostic> doubt() {
    return amounts.doubt();
  }

  /** How this table spells the column's numbers or dates, if it has any. */
  public Optional<Notation> ownNotation() {
    List<String> texts =
        Arrays.stream(table.firstRowsOfTexts(column))
            .mapToObj(row -> table.text(row, column))
            .filter(text -> domain.sort() == Sort.INTEGER && domain.contains(read(text)))
            .toList();
    if (texts.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        kind.isNumber()
            ? Notations.ofNumbers(
                texts.stream().flatMap(text -> Figure.of(text).stream()).toList(), amounts)
            : Notations.ofMoments(
                texts.stream().flatMap(text -> amounts.moment(text).stream()).toList()));
  }

  /** Whether a text is a value of the column's kind that has too many digits to join its domain. */
  public boolean isTooLong(String text) {
    return observed
        && domain.sort() == Sort.INTEGER
        && amounts.read(text, kind).filter(each -> domain.unit().value(each).isEmpty()).isPresent();
  }

  /** Why a text is {@link #INVALID}. */
  public String complaint(String text) {
    String cell = Texts.shown(text);
    if (kind.hasDate() && Moment.isOne(text) && amounts.moment(text).isEmpty()) {
      return cell
          + " may have its day or its month first; write dates as 2024-03-01, or give the option"
          + " 'dateorder' as dmy or mdy";
    } else if (isTooLong(text)) {
      return cell
          + " cannot be held exactly: it and the column's other values need more than nine digits";
    } else if (observed
        && (domain.sort() == Sort.INTEGER || large)
        && amounts.read(text, kind).isEmpty()) {
      return cell
          + " is not "
          + kind.noun()
          + (large ? "" : " like " + Texts.shown(notation.text(domain.unit(), domain.min())));
    }
    String allowed = domain.equals(Domain.TRUTH) ? Truths.SPELLINGS : allowed(domain, symbols);
    return cell
        + " is not a value here; allowed: "
        + (index.bands().isPresent() ? "a number in one of the bands " : "")
        + allowed;
  }

  public static String allowed(Domain domain, Symbols symbols) {
    if (domain.sort() == Sort.INTEGER && domain.isInterval() && domain.size() > 2) {
      return symbols.text(domain, domain.min())
          + ".."
          + symbols.text(domain, domain.max())
          + (domain.unit().kind().isNumber() && !domain.unit().isPlain()
              ? " in " + domain.unit().describe()
              : "");
    }
    return Numerals.some(
        domain.values().boxed().toList(), MOST_LISTED, value -> symbols.text(domain, value));
  }

  private int integer(String text) {
    if (domain.unit().isPlain() && Numbers.isShortInteger(text)) {
      return Integer.parseInt(text);
    }
    // A declared range of fractions may well be filled from percentages.
    boolean fractions =
        !observed
            && kind == Unit.Kind.NUMBER
            && domain.unit().steps() > 1
            && domain.max() <= domain.unit().steps();
    return amounts
        .read(text, fractions && text.endsWith("%") ? Unit.Kind.PERCENT : kind)
        .map(amount -> domain.unit().value(amount).orElse(INVALID))
        .orElse(INVALID);
  }

  private int truth(String text) {
    return MissingMarks.isUsual(text) && MissingMarks.hasOtherNo(table, column)
        ? INVALID
        : Truths.read(text).map(truth -> truth ? 1 : 0).orElse(INVALID);
  }

  private int symbol(String text) {
    Optional<BigDecimal> number =
        large || index.bands().isPresent() ? amounts.read(text, kind) : Optional.empty();
    if (number.isPresent()) {
      return (large
              ? symbols.find(number.get().toPlainString())
              : index.bands().orElseThrow().symbolOf(number.get()))
          .orElse(INVALID);
    }
    Spellings<Integer> names = index.spellings();
    if (notation.exact()) {
      return names.exactly(text).orElse(INVALID);
    }
    return (observed && Figure.isCode(text) ? names.find(text) : names.findValue(text))
        .orElse(INVALID);
  }
}
