package dev.acq.tables.values;

import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.tables.formats.HeaderSearch;
import dev.acq.tables.formats.Table;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.text.Spellings;
import dev.acq.tables.text.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Declares a variable for each column that is left over, with the values seen as its domain. */
public final class VariableInference {

  /** A library that combines the values of decimal columns in more ways than this gets bands. */
  private static final int MOST_COMBINATIONS = 10_000;

  private final Table table;
  private final Declarations declarations;
  private final Symbols symbols;
  private final Spellings<String> mentioned;
  private final Consumer<Diagnostic> report;
  // One spelling for all columns, so that cells that differ only by case are equal across columns
  // too.
  private final Map<String, String> firstSpellings = new HashMap<>();

  public VariableInference(Table table, Declarations declarations, Consumer<Diagnostic> report) {
    this.table = table;
    this.declarations = declarations;
    this.symbols = declarations.vocabulary().symbols();
    this.mentioned = Spellings.of(new TreeSet<>(declarations.mentioned()));
    this.report = report;
  }

  /**
   * The variables for some columns.
   *
   * @param opener gives another table of the model, if it can be read, once these names are known
   */
  public List<InferredVariable> infer(
      int[] columns,
      BiFunction<TableSource, Set<String>, Optional<Table>> opener,
      Cancellation cancellation) {
    if (table.header() >= 0
        && !table.source().options().has(TableOption.HEADER)
        && table.rowCount() > 0
        && columns.length == table.cells().usedWidth(table.header())
        && new HeaderSearch(table.cells()).looksLikeData(table.header())) {
      throw table
          .source()
          .error(
              table.source().shown()
                  + " seems to have no header, as row "
                  + table.cells().line(table.header())
                  + " holds only values; name its columns with the option 'columns'"
                  + " or, if it is the header, say so with `header = "
                  + table.cells().line(table.header())
                  + "`");
    }
    checkStatedTypes();
    Set<String> headers =
        Arrays.stream(columns)
            .mapToObj(column -> Texts.normal(table.name(column)))
            .collect(Collectors.toSet());
    List<TypedColumn> typed = new ArrayList<>();
    List<String> leftOut = new ArrayList<>();
    for (int column : columns) {
      cancellation.check();
      TypedColumn each = new TypedColumn(table, column, use(table.name(column)));
      if (each.name().isEmpty() || each.type() == ColumnProfile.Type.EMPTY) {
        leftOut.add(table.shown(column));
      } else {
        typed.add(each);
      }
    }
    Set<TypedColumn> banded = banded(typed);
    Map<TableSource, Optional<Table>> opened = new HashMap<>();
    Function<TableSource, Optional<Table>> others =
        source -> opened.computeIfAbsent(source, each -> opener.apply(each, headers));
    Map<String, InferredVariable> variables = new LinkedHashMap<>();
    for (TypedColumn column : typed) {
      cancellation.check();
      String name =
          mentioned
              .find(column.name())
              .filter(other -> !headers.contains(other))
              .orElse(column.name());
      Location header = table.headerLocation(column.column());
      InferredVariable variable =
          banded.contains(column)
              ? new InferredVariable(
                  name, bands(column), column.notation().withoutPattern(), header)
              : new InferredVariable(name, domain(column, others), column.notation(), header);
      if (variables.putIfAbsent(name, variable) != null) {
        throw new InvalidInputException(
            header, "two columns are called " + Texts.shown(name) + "; rename one, or skip both");
      }
      column.remarks().forEach(report);
    }
    if (!leftOut.isEmpty()) {
      report.accept(
          Diagnostic.warning(
              table.source().asked(),
              "a column without a name or without values declares no variable: "
                  + String.join(", ", leftOut)));
    }
    return List.copyOf(variables.values());
  }

  /** Each column that the options give a type must exist, and have only one. */
  private void checkStatedTypes() {
    Set<String> present = new HashSet<>();
    table
        .headings()
        .forEach(
            each -> present.addAll(List.of(Texts.folded(each.name()), Texts.folded(each.key()))));
    Map<String, TableOption> types = new HashMap<>();
    for (TableOption option : TableOption.types()) {
      TableOption type = option == TableOption.EXACT ? TableOption.SYMBOLS : option;
      for (String name : table.source().options().list(option)) {
        if (types.computeIfAbsent(Texts.folded(name), unused -> type) != type) {
          throw table
              .source()
              .error("the options give the column " + Texts.shown(name) + " two types");
        } else if (!present.contains(Texts.folded(name))) {
          throw table
              .source()
              .error(
                  table.source().shown()
                      + " has no column "
                      + Texts.shown(name)
                      + " for the option '"
                      + option.word()
                      + "'");
        }
      }
    }
  }

  private ColumnUse use(String column) {
    return declarations.uses().apply(column);
  }

  /** The columns that are cut into bands: those of decimals, if the model asks for that. */
  private Set<TypedColumn> banded(List<TypedColumn> columns) {
    List<TypedColumn> decimals =
        columns.stream()
            .filter(
                each ->
                    each.type() == ColumnProfile.Type.DECIMAL
                        || each.type() == ColumnProfile.Type.LARGE)
            .toList();
    if (table.source().options().has(TableOption.BANDS)) {
      return Set.copyOf(decimals);
    }
    decimals = decimals.stream().filter(each -> !each.isListed(TableOption.NUMBERS)).toList();
    if (declarations.mentioned().stream().anyMatch(Bands::isName)) {
      return Set.copyOf(decimals);
    }
    List<TypedColumn> combined =
        decimals.stream().filter(each -> use(each.name()).nesting() > 1).toList();
    int values = combined.stream().mapToInt(each -> each.amounts().size()).sum();
    int nesting = combined.stream().mapToInt(each -> use(each.name()).nesting()).max().orElse(0);
    if (Math.pow(values, nesting) <= MOST_COMBINATIONS) {
      return Set.of();
    }
    report.accept(
        Diagnostic.warning(
            table.source().asked(),
            "the library combines the values of "
                + Texts.listed(combined.stream().map(TypedColumn::name).toList())
                + ", which are too many for that, and so are cut into bands; say so with the option"
                + " 'bands', or keep them exact with 'numbers'"));
    return Set.copyOf(combined);
  }

  private Domain bands(TypedColumn column) {
    List<String> names = Bands.cut(column.amounts(), table.source().options().bands());
    return Domain.of(Sort.SYMBOL, names.stream().mapToInt(symbols::intern).toArray());
  }

  private Domain domain(TypedColumn column, Function<TableSource, Optional<Table>> others) {
    if (column.type() == ColumnProfile.Type.TRUTH) {
      return Domain.TRUTH;
    } else if (column.type() == ColumnProfile.Type.SYMBOL) {
      return symbols(column);
    } else if (column.type() == ColumnProfile.Type.LARGE) {
      report.accept(
          Diagnostic.note(
              table.source().asked(),
              "the numbers in "
                  + table.shown(column.column())
                  + " have more than nine digits, so they are compared exactly but not calculated"
                  + " with"));
    }
    NumericDomain numbers = new NumericDomain(column);
    use(column.name()).literals().forEach(numbers::addLiteral);
    for (TableSource source : declarations.examples()) {
      others.apply(source).ifPresent(other -> numbers.addColumn(other, column.name(), false));
    }
    for (TableSource source : declarations.cases()) {
      others.apply(source).ifPresent(other -> numbers.addColumn(other, column.name(), true));
    }
    return numbers.domain(symbols);
  }

  private Domain symbols(TypedColumn column) {
    boolean exact = column.isListed(TableOption.EXACT);
    if (!exact) {
      NearTwins.check(column);
    }
    return Domain.unorderedSymbols(
        column.texts().keySet().stream()
            .map(Texts::normal)
            .map(text -> exact ? text : spelling(text))
            .mapToInt(symbols::intern)
            .toArray());
  }

  private String spelling(String text) {
    return mentioned
        .find(text)
        .orElseGet(() -> firstSpellings.computeIfAbsent(Texts.folded(text), unused -> text));
  }
}
