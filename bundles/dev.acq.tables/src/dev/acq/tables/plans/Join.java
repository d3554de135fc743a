package dev.acq.tables.plans;

import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.WrittenPaths;
import dev.acq.tables.formats.Table;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.text.Texts;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A second table that says more about what a column of the plans names, as the option {@code join}
 * has it: {@code staff.csv}, {@code plans.xlsx[Staff]}, or {@code [Staff]} in each plan's workbook.
 */
public record Join(String path, Optional<String> sheet) {
  private static final Pattern WITH_SHEET = Pattern.compile("(.*)\\[([^\\[\\]]+)]");

  public static List<Join> of(TableOptions options) {
    List<Join> joins = new ArrayList<>();
    for (String text : options.list(TableOption.JOIN)) {
      Matcher parts = WITH_SHEET.matcher(text);
      joins.add(
          parts.matches()
              ? new Join(parts.group(1), Optional.of(parts.group(2)))
              : new Join(text, Optional.empty()));
    }
    return joins;
  }

  /** Its table, for plans that a model asks for or whose joins have absolute paths. */
  public TableSource source(TableSource plans) {
    try {
      Path file = path.isEmpty() ? plans.file() : WrittenPaths.resolve(plans.asked().file(), path);
      TableSource source =
          new TableSource(
              file, String.valueOf(file.getFileName()), TableOptions.NONE, plans.asked());
      for (TableOption option :
          List.of(TableOption.DECIMAL, TableOption.DATEORDER, TableOption.MISSING)) {
        source =
            plans.options().has(option)
                ? source.with(option, plans.options().list(option))
                : source;
      }
      return sheet.isEmpty() ? source : source.with(TableOption.SHEET, List.of(sheet.get()));
    } catch (InvalidPathException e) {
      throw plans.error(Texts.shown(path) + " is no path");
    }
  }

  /** As the option's value, in a form that a draft in any folder can use. */
  public String absolute(TableSource plans) {
    return (path.isEmpty() ? "" : source(plans).file())
        + sheet.map(name -> "[" + name + "]").orElse("");
  }

  /** The first column of the second table that the plan has too, and that has no text twice. */
  public static OptionalInt key(Table plan, Table other) {
    return IntStream.range(0, other.width())
        .filter(
            column -> !other.name(column).isEmpty() && plan.column(other.name(column)).isPresent())
        .filter(column -> other.firstRowsOfTexts(column).length == other.rowCount())
        .findFirst();
  }

  /**
   * The second table with a row for each of the plan's.
   *
   * @throws InvalidInputException if it has no key, or lacks a row
   */
  public static Table aligned(Table plan, Table other) {
    int key =
        key(plan, other)
            .orElseThrow(
                () ->
                    plan.source()
                        .error(
                            other.source().shown()
                                + " cannot be joined: it needs a column that "
                                + plan.source().shown()
                                + " has too, with no text twice"));
    int column = plan.column(other.name(key)).orElseThrow();
    Map<String, Integer> known = new HashMap<>();
    IntStream.range(0, other.rowCount())
        .forEach(row -> known.put(Texts.folded(other.text(row, key)), row));
    List<Integer> rows = new ArrayList<>();
    for (int row = 0; row < plan.rowCount(); row++) {
      Integer found = known.get(Texts.folded(plan.text(row, column)));
      if (found == null) {
        throw new InvalidInputException(
            plan.aboutCell(
                row,
                column,
                Texts.shown(plan.text(row, column)) + " has no row in " + other.source().shown()));
      }
      rows.add(found);
    }
    return other.only(rows);
  }
}
