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
import dev.acq.tables.text.Spellings;
import dev.acq.tables.text.Texts;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Declares a variable for each column that is left over, with the values seen as its domain. */
public final class VariableInference {

  private final Table table;
  private final Symbols symbols;
  private final Spellings<String> mentioned;
  private final Consumer<Diagnostic> report;
  // One spelling for all columns, so that cells that differ only by case are equal across columns
  // too.
  private final Map<String, String> firstSpellings = new HashMap<>();

  public VariableInference(Table table, Declarations declarations, Consumer<Diagnostic> report) {
    this.table = table;
    this.symbols = declarations.vocabulary().symbols();
    this.mentioned = Spellings.of(new TreeSet<>(declarations.mentioned()));
    this.report = report;
  }

  public List<InferredVariable> infer(int[] columns, Cancellation cancellation) {
    if (table.header() >= 0
        && table.rowCount() > 0
        && columns.length == table.cells().usedWidth(table.header())
        && new HeaderSearch(table.cells()).looksLikeData(table.header())) {
      throw table
          .source()
          .error(
              table.source().shown()
                  + " seems to have no header, as row "
                  + table.cells().line(table.header())
                  + " holds only values; name its columns with the option 'columns'");
    }
    Set<String> headers =
        Arrays.stream(columns)
            .mapToObj(column -> Texts.normal(table.name(column)))
            .collect(Collectors.toSet());
    Map<String, InferredVariable> variables = new LinkedHashMap<>();
    List<String> leftOut = new ArrayList<>();
    for (int column : columns) {
      cancellation.check();
      ColumnProfile profile = table.name(column).isEmpty() ? null : ColumnProfile.of(table, column);
      if (profile == null || profile.type() == ColumnProfile.Type.EMPTY) {
        leftOut.add(table.shown(column));
        continue;
      }
      String name =
          mentioned
              .find(profile.name())
              .filter(other -> !headers.contains(other))
              .orElse(profile.name());
      Location header = table.headerLocation(column);
      if (variables.putIfAbsent(name, new InferredVariable(name, domain(profile), header))
          != null) {
        throw new InvalidInputException(
            header, "two columns are called " + Texts.shown(name) + "; rename one, or skip both");
      }
      NearlyNumbers.warning(table, column, profile).ifPresent(report);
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

  private Domain domain(ColumnProfile profile) {
    return switch (profile.type()) {
      case EMPTY, TRUTH -> Domain.TRUTH;
      case INTEGER ->
          Domain.of(Sort.INTEGER, profile.values().stream().mapToInt(Integer::parseInt).toArray());
      case SYMBOL ->
          Domain.unorderedSymbols(
              profile.values().stream().map(this::spelling).mapToInt(symbols::intern).toArray());
      case DECIMAL -> {
        NavigableMap<BigDecimal, Integer> counts = new TreeMap<>();
        for (int i = 0; i < profile.values().size(); i++) {
          counts.put(new BigDecimal(profile.values().get(i)), profile.counts().get(i));
        }
        yield Domain.of(
            Sort.SYMBOL,
            Bands.cut(counts, table.source().options().bands()).stream()
                .mapToInt(symbols::intern)
                .toArray());
      }
    };
  }

  private String spelling(String text) {
    return mentioned
        .find(text)
        .orElseGet(() -> firstSpellings.computeIfAbsent(Texts.folded(text), unused -> text));
  }
}
