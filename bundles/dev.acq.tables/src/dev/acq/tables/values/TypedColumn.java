package dev.acq.tables.values;

import dev.acq.core.Notation;
import dev.acq.core.Numerals;
import dev.acq.core.Unit;
import dev.acq.core.source.Diagnostic;
import dev.acq.tables.formats.Cells;
import dev.acq.tables.formats.Table;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.text.Amount;
import dev.acq.tables.text.DayHeadings;
import dev.acq.tables.text.Figure;
import dev.acq.tables.text.Moment;
import dev.acq.tables.text.Texts;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Works out what one column holds: the one place where its type is guessed. */
final class TypedColumn {
  /** Texts among numbers are typos if at most one cell in so many has one. */
  private static final int RARE = 20;

  /** A text that comes more often than this, on average, is a value that someone meant. */
  private static final int REPEATS_OF_A_TYPO = 3;

  private static final Pattern SECTION = Pattern.compile("\\d+(\\.([1-9]|[12]\\d))?");

  private final Table table;
  private final int column;
  private final AmountReader reader;
  private final Map<String, Integer> texts;
  private final NavigableMap<BigDecimal, Integer> amounts = new TreeMap<>();
  private final Set<String> missing;
  private final List<Diagnostic> remarks = new ArrayList<>();
  private List<String> typos = List.of();
  private Unit.Kind kind = Unit.Kind.NUMBER;
  private Notation spelling = Notation.STANDARD;
  private final ColumnProfile.Type type;

  TypedColumn(Table table, int column, ColumnUse use) {
    this.table = table;
    this.column = column;
    this.reader = new AmountReader(table, column, Notation.STANDARD);
    this.missing = new HashSet<>(MissingMarks.named(table));
    this.texts = count();
    this.type = guess(use);
  }

  ColumnProfile.Type type() {
    return type;
  }

  int column() {
    return column;
  }

  String name() {
    return Texts.normal(table.name(column));
  }

  /** How many cells hold each text that is a value, in the order met. */
  Map<String, Integer> texts() {
    return texts;
  }

  /** How many cells hold each number, date or time. */
  NavigableMap<BigDecimal, Integer> amounts() {
    return amounts;
  }

  Unit.Kind kind() {
    return kind;
  }

  Notation notation() {
    return new Notation(
        spelling.pattern(),
        spelling.sign(),
        spelling.decimalMark(),
        spelling.groupMark(),
        missing,
        Set.copyOf(typos),
        isListed(TableOption.EXACT));
  }

  List<Diagnostic> remarks() {
    return remarks;
  }

  boolean isListed(TableOption option) {
    String key = Texts.folded(table.headings().get(column).key());
    String name = Texts.folded(table.name(column));
    return table.source().options().list(option).stream()
        .map(Texts::folded)
        .anyMatch(each -> each.equals(name) || each.equals(key));
  }

  /** Warns at the first cell with a text. */
  void warn(String text, String message) {
    int row =
        Arrays.stream(table.firstRowsOfTexts(column))
            .filter(each -> table.text(each, column).equals(text))
            .findFirst()
            .orElse(0);
    remarks.add(table.cellWarning(row, column, Texts.shown(text) + " " + message));
  }

  private Map<String, Integer> count() {
    Map<Integer, int[]> byId = new LinkedHashMap<>();
    for (int row = 0; row < table.rowCount(); row++) {
      byId.computeIfAbsent(table.id(row, column), unused -> new int[1])[0]++;
    }
    String blank = table.source().options().single(TableOption.BLANK).orElse("");
    Map<String, Integer> counts = new LinkedHashMap<>();
    byId.forEach(
        (id, count) ->
            counts.merge(
                id == Cells.EMPTY ? blank : table.cells().text(id), count[0], Integer::sum));
    counts
        .keySet()
        .removeIf(
            text ->
                Table.isMissing(text)
                    || (!missing.isEmpty() && missing.contains(Texts.folded(text))));
    return counts;
  }

  private ColumnProfile.Type guess(ColumnUse use) {
    if (texts.isEmpty()) {
      return ColumnProfile.Type.EMPTY;
    }
    List<String> values =
        texts.keySet().stream().filter(text -> !MissingMarks.isUsual(text)).toList();
    if (values.isEmpty() || isListed(TableOption.SYMBOLS) || isListed(TableOption.EXACT)) {
      return ColumnProfile.Type.SYMBOL;
    } else if (isListed(TableOption.NUMBERS)) {
      return numbers(values, true);
    } else if (isListed(TableOption.DATES) || isListed(TableOption.TIMES)) {
      return moments(values, true);
    } else if (values.stream()
        .allMatch(text -> Set.of("true", "false").contains(Texts.folded(text)))) {
      dropMarks();
      return ColumnProfile.Type.TRUTH;
    } else if (!use.symbols().isEmpty()
        && texts.keySet().stream().map(Texts::folded).anyMatch(use.symbols()::contains)) {
      return ColumnProfile.Type.SYMBOL;
    }
    List<String> withDigits =
        values.stream().filter(text -> text.chars().anyMatch(Character::isDigit)).toList();
    if (!isMost(withDigits, values)) {
      return ColumnProfile.Type.SYMBOL;
    } else if (isMost(withDigits.stream().filter(Moment::isOne).toList(), values)) {
      return moments(values, false);
    } else if (!use.isComputed() && withDigits.stream().anyMatch(Figure::isCode)) {
      dropMarks();
      return ColumnProfile.Type.SYMBOL;
    }
    Optional<String> section = use.isComputed() ? Optional.empty() : tenthSection(withDigits);
    if (section.isPresent()) {
      warn(
          section.get(),
          "also stands here without its last 0, as among numbers of sections, so this column holds"
              + " symbols; if they are the same, list it in the option 'numbers'");
      dropMarks();
      return ColumnProfile.Type.SYMBOL;
    }
    return numbers(values, false);
  }

  /** A text such as 1.10 beside 1.1, if all could number sections. */
  private Optional<String> tenthSection(List<String> values) {
    return values.stream()
        .filter(
            text -> text.endsWith(".10") && texts.containsKey(text.substring(0, text.length() - 1)))
        .findFirst()
        .filter(unused -> values.stream().allMatch(SECTION.asMatchPredicate()));
  }

  private ColumnProfile.Type numbers(List<String> values, boolean stated) {
    Map<String, Figure> figures = parsed(values, Figure::of);
    List<Figure> signed = figures.values().stream().filter(each -> !each.sign().isEmpty()).toList();
    if (!signed.isEmpty()) {
      Figure first = signed.get(0);
      // A bare number may be money too, but it could be either of 19 and 0.19, or in any unit.
      Predicate<Figure> agrees =
          each ->
              each.sign().equals(first.sign())
                  || (each.sign().isEmpty()
                      && (each.digits().equals("0") || !(first.isPercent() || first.hasUnit())));
      List<String> alike = keysOf(figures, agrees);
      if (isMost(alike, values)) {
        figures.values().removeIf(agrees.negate());
        kind = first.isPercent() ? Unit.Kind.PERCENT : Unit.Kind.NUMBER;
      } else {
        figures.values().removeIf(each -> !each.sign().isEmpty());
      }
    }
    if (!accepts(values, figures.keySet(), stated, "a number like the others")) {
      return ColumnProfile.Type.SYMBOL;
    }
    figures.forEach((text, figure) -> add(text, reader.amount(figure).orElseThrow()));
    spelling = Notations.ofNumbers(List.copyOf(figures.values()), reader);
    reader.doubt().ifPresent(remarks::add);
    return Unit.holding(kind, amounts.keySet())
        .map(unit -> unit.isPlain() ? ColumnProfile.Type.INTEGER : ColumnProfile.Type.DECIMAL)
        .orElse(ColumnProfile.Type.LARGE);
  }

  private ColumnProfile.Type moments(List<String> values, boolean stated) {
    Optional<String> order = table.source().options().single(TableOption.DATEORDER);
    if (DayHeadings.yearFirst(values, order).isPresent()) {
      warn(
          values.get(0),
          "may have its year first, so this column holds symbols; to get dates, write years with"
              + " four digits, or give the option 'dateorder' as dmy or mdy");
      return ColumnProfile.Type.SYMBOL;
    }
    Map<String, Moment> moments = parsed(values, reader::moment);
    Optional<String> doubtful =
        values.stream()
            .filter(text -> !moments.containsKey(text) && Moment.isOne(text))
            .findFirst();
    if (doubtful.isPresent() && !table.source().options().has(TableOption.DATEORDER)) {
      warn(
          doubtful.get(),
          "may have its day or its month first, so this column holds symbols; to get dates, give"
              + " the option 'dateorder' as dmy or mdy");
      return ColumnProfile.Type.SYMBOL;
    }
    List<String> dated = keysOf(moments, each -> each.amount().kind().hasDate());
    boolean dates = stated ? isListed(TableOption.DATES) : isMost(dated, values);
    moments.values().removeIf(each -> each.amount().kind().hasDate() != dates);
    if (!accepts(values, moments.keySet(), stated, dates ? "a date" : "a time")) {
      return ColumnProfile.Type.SYMBOL;
    }
    boolean clock = moments.values().stream().anyMatch(each -> each.amount().kind().hasClock());
    kind = !dates ? Unit.Kind.TIME : clock ? Unit.Kind.DATE_TIME : Unit.Kind.DATE;
    moments.forEach((text, moment) -> add(text, moment.amount()));
    if (Unit.holding(kind, amounts.keySet()).isEmpty()) {
      warn(
          values.get(0),
          "and the others have seconds, which are held only from 1989 to 2050, so this column holds"
              + " symbols");
      amounts.clear();
      return ColumnProfile.Type.SYMBOL;
    }
    spelling = Notations.ofMoments(List.copyOf(moments.values()));
    return !dates
        ? ColumnProfile.Type.TIME
        : clock ? ColumnProfile.Type.DATE_TIME : ColumnProfile.Type.DATE;
  }

  /**
   * Whether the column is of a type that only some of its texts have. Where that type is {@code
   * stated}, the others are left for reading to refuse.
   */
  private boolean accepts(List<String> values, Set<String> readable, boolean stated, String noun) {
    List<String> others = values.stream().filter(text -> !readable.contains(text)).toList();
    long strays = cells(others);
    boolean rare = strays * RARE <= cells(values);
    if (stated && readable.isEmpty()) {
      throw table
          .source()
          .error(
              "no cell in the column "
                  + table.shown(column)
                  + " is "
                  + noun.replace(" like the others", ""));
    } else if (strays > 0 && rare && strays <= (long) REPEATS_OF_A_TYPO * others.size()) {
      typos = others;
      warn(
          others.get(0),
          "is not "
              + noun
              + ", and counts as missing"
              + (strays > 1
                  ? ", as "
                      + Numerals.agreeing(strays - 1, "does ", "do ")
                      + Numerals.count(strays - 1, "more cell")
                  : "")
              + "; to keep it, list the column in the option 'symbols'");
    } else if (strays > 0 && !stated) {
      if (rare
          || (strays == 1 && cells(values) > 2)
          || others.stream().allMatch(text -> Figure.of(text).isPresent())) {
        warn(
            others.get(0),
            "is not "
                + noun
                + ", so this column holds symbols; if it means no value, list it in the option"
                + " 'missing'");
      }
      return false;
    }
    dropMarks();
    return true;
  }

  /** Remembers them, since another table may have a mark without the values that explain it. */
  private void dropMarks() {
    List<String> marks = texts.keySet().stream().filter(MissingMarks::isUsual).toList();
    marks.forEach(texts::remove);
    marks.forEach(mark -> missing.add(Texts.folded(mark)));
  }

  private void add(String text, Amount amount) {
    amounts.merge(amount.as(kind).orElseThrow(), texts.getOrDefault(text, 0), Integer::sum);
  }

  private boolean isMost(List<String> some, List<String> all) {
    return 2 * cells(some) > cells(all);
  }

  private long cells(Collection<String> some) {
    return some.stream().mapToLong(text -> texts.getOrDefault(text, 0)).sum();
  }

  private static <T> List<String> keysOf(Map<String, T> parsed, Predicate<T> test) {
    return parsed.entrySet().stream()
        .filter(each -> test.test(each.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static <T> Map<String, T> parsed(
      List<String> values, Function<String, Optional<T>> parser) {
    Map<String, T> found = new LinkedHashMap<>();
    values.forEach(text -> parser.apply(text).ifPresent(each -> found.put(text, each)));
    return found;
  }
}
