package dev.acq.cli.common;

import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.options.TableSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read a table that is named on the command line, as a picocli mixin. */
public final class ReadingOptions {
  private static final Pattern ASKED_FOR =
      Pattern.compile(
          "(?:(?:with|in) the option '|`)(sheet|separator|header|decimal|dateorder)(?:'| =)");

  @Option(names = "--sheet", paramLabel = "NAME", description = "The sheet of a workbook.")
  @Nullable String sheet;

  @Option(
      names = "--separator",
      paramLabel = "SIGN",
      description = "What stands between cells: one sign, tab or space.")
  @Nullable String separator;

  @Option(
      names = "--header",
      paramLabel = "ROW",
      description = "The number of the row that names the columns.")
  @Nullable String header;

  @Option(names = "--decimal", paramLabel = "MARK", description = "The decimal point or comma.")
  @Nullable String decimal;

  @Option(
      names = "--dateorder",
      paramLabel = "ORDER",
      description = "How to read a date such as 01/02/2024: dmy or mdy.")
  @Nullable String dateOrder;

  /** The table at a path as the user typed it, with these options. */
  public TableSource source(Terminal terminal, Path typed) {
    TableSource plain = TableSource.of(terminal.resolve(typed));
    TableOptions options = TableOptions.NONE;
    options = with(options, TableOption.SHEET, sheet, plain);
    options = with(options, TableOption.SEPARATOR, separator, plain);
    options = with(options, TableOption.HEADER, header, plain);
    options = with(options, TableOption.DECIMAL, decimal, plain);
    options = with(options, TableOption.DATEORDER, dateOrder, plain);
    return new TableSource(plain.file(), typed.toString(), options, plain.asked());
  }

  /** Adds to an error that asks for a table option how to give it where there is no model. */
  public static InvalidInputException advising(InvalidInputException error) {
    Diagnostic last = error.diagnostics().get(error.diagnostics().size() - 1);
    Matcher option = ASKED_FOR.matcher(last.message());
    if (!option.find()) {
      return error;
    }
    List<Diagnostic> more = new ArrayList<>(error.diagnostics());
    more.add(
        Diagnostic.note(
            last.location(), "on the command line, that option is --" + option.group(1)));
    return new InvalidInputException(more);
  }

  private static TableOptions with(
      TableOptions options, TableOption option, @Nullable String value, TableSource table) {
    if (value == null) {
      return options;
    }
    List<String> values = option.takesList() ? List.of(value.split(",")) : List.of(value);
    return options.with(option.word(), values, table.asked());
  }
}
