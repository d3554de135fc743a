package dev.acq.analysis.starter;

import dev.acq.tables.formats.Table;
import dev.acq.tables.formats.TableFiles;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.plans.Join;
import dev.acq.tables.text.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The tables in some files and their sheets.
 *
 * @param plans those that are laid out alike
 * @param others the rest, which may describe the plans' rows or be notes
 */
record PlanSheets(List<Table> plans, List<Table> others) {
  static PlanSheets of(List<TableSource> sources, List<String> decided, TableFiles files) {
    List<Table> all = new ArrayList<>();
    for (TableSource source : sources) {
      List<String> sheets =
          source.options().has(TableOption.SHEET) ? List.of() : files.sheets(source);
      for (TableSource sheet :
          sheets.size() < 2
              ? List.of(source)
              : sheets.stream()
                  .map(each -> source.with(TableOption.SHEET, List.of(each)))
                  .toList()) {
        // With `into`, a row of days counts as a header.
        all.add(
            files.table(
                sheet.with(TableOption.INTO, List.of("")),
                name -> decided.stream().anyMatch(each -> isSame(each, name)),
                List.of()));
      }
    }
    boolean hasDays = all.stream().anyMatch(table -> GridSearch.headed(table).isPresent());
    List<Table> plans =
        all.stream()
            .filter(
                table ->
                    decided.isEmpty()
                        ? GridSearch.headed(table)
                            .or(() -> hasDays ? Optional.empty() : GridSearch.alike(table))
                            .isPresent()
                        : decided.stream().allMatch(name -> table.column(name).isPresent()))
            .toList();
    if (plans.isEmpty()) {
      List<Set<String>> headers = all.stream().map(PlanSheets::header).toList();
      Set<String> usual =
          Collections.max(
              headers, Comparator.comparingInt(each -> Collections.frequency(headers, each)));
      plans =
          all.stream()
              .filter(
                  table ->
                      2 * header(table).stream().filter(usual::contains).count() > usual.size())
              .toList();
    }
    List<Table> chosen = plans.isEmpty() ? all : plans;
    return new PlanSheets(chosen, all.stream().filter(table -> !chosen.contains(table)).toList());
  }

  /**
   * The others that have a key of the plans and say more, by the option's value that reads them.
   */
  Map<String, List<Table>> joins() {
    long books = plans.stream().map(plan -> plan.source().file()).distinct().count();
    Map<String, List<Table>> joins = new LinkedHashMap<>();
    for (Table other : others) {
      if (describesRows(other)) {
        boolean isInEach =
            books > 1
                && others.stream()
                        .filter(each -> sheet(each).equals(sheet(other)) && !sheet(each).isEmpty())
                        .count()
                    == books;
        joins
            .computeIfAbsent(isInEach ? sheet(other) : name(other), unused -> new ArrayList<>())
            .add(other);
      }
    }
    return joins;
  }

  private boolean describesRows(Table other) {
    return plans.stream().allMatch(plan -> Join.key(plan, other).isPresent())
        && other.names().stream().anyMatch(name -> plans.get(0).column(name).isEmpty());
  }

  /** The others that are not joined. */
  List<Table> unread() {
    return others.stream().filter(other -> !describesRows(other)).toList();
  }

  /** The columns that have a name or a value. */
  static List<Integer> used(Table table) {
    return IntStream.range(0, table.width())
        .filter(column -> !table.name(column).isEmpty() || !table.isEmpty(column))
        .boxed()
        .toList();
  }

  static boolean isSame(String name, String other) {
    return Texts.folded(name).equals(Texts.folded(other));
  }

  /** The file, and the sheet if there are several. */
  static String name(Table table) {
    return table.source().path() + sheet(table);
  }

  private static String sheet(Table table) {
    return table
        .source()
        .options()
        .single(TableOption.SHEET)
        .map(name -> "[" + name + "]")
        .orElse("");
  }

  private static Set<String> header(Table table) {
    return table.names().stream()
        .filter(name -> !name.isEmpty())
        .map(Texts::folded)
        .collect(Collectors.toSet());
  }
}
