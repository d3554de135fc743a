package dev.acq.tables.options;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What may stand in braces after a table's path. */
public enum TableOption {
  YES(true, "The labels of positive examples"),
  NO(true, "The labels of negative examples"),
  EXAMPLE(false, "The column that names each example; rows that share a name are merged"),
  COLUMNS(true, "What each column holds, for a file without a header"),
  INTO(false, "The array that a grid fills"),
  ROW(false, "The column of a grid that holds the array's first index"),
  COLUMN(false, "For a list with a row for each cell of a grid, the column with its second index"),
  JOIN(true, "Tables with more columns for the rows of plans, found by a column that both have"),
  BLANK(false, "What an empty cell stands for"),
  AT(false, "The key under which a JSON file has its list"),
  SEPARATOR(false, "What stands between cells: one character in quotes, tab or space"),
  HEADER(true, "The number of the row that names the columns; several, if the names are spread"),
  SHEET(false, "The name of a workbook's sheet; needed if several hold data"),
  SKIP(true, "Columns that are not read"),
  MISSING(true, "Further texts that stand for a missing value"),
  DECIMAL(false, "The decimal mark, a point or a comma in quotes"),
  DATEORDER(false, "How to read a date such as 01/02/2024: dmy or mdy"),
  SYMBOLS(true, "Columns that hold symbols, even if they look like numbers"),
  EXACT(true, "Columns of symbols in which letter case and every sign count"),
  NUMBERS(true, "Columns that hold numbers, money or percentages"),
  DATES(true, "Columns that hold dates, with or without a time"),
  TIMES(true, "Columns that hold clock times"),
  BANDS(false, "Cuts each column of decimals into so many bands");

  private final boolean list;
  private final String summary;

  TableOption(boolean list, String summary) {
    this.list = list;
    this.summary = summary;
  }

  /** As it is written in a model. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether it lists columns to state their type. */
  public boolean statesType() {
    return this == SYMBOLS || this == EXACT || this == NUMBERS || this == DATES || this == TIMES;
  }

  /** Those that {@link #statesType state a type}. */
  public static TableOption[] types() {
    return Arrays.stream(values()).filter(TableOption::statesType).toArray(TableOption[]::new);
  }

  public boolean takesList() {
    return list;
  }

  public String summary() {
    return summary;
  }

  public static Optional<TableOption> named(String word) {
    return Arrays.stream(values()).filter(option -> option.word().equals(word)).findFirst();
  }
}
