package dev.acq.cli.common;

import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.options.TableSource;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read a table that is named on the command line, as a picocli mixin. */
public final class ReadingOptions {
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

  private static TableOptions with(
      TableOptions options, TableOption option, @Nullable String value, TableSource table) {
    if (value == null) {
      return options;
    }
    List<String> values = option.takesList() ? List.of(value.split(",")) : List.of(value);
    return options.with(option.word(), values, table.asked());
  }
}
