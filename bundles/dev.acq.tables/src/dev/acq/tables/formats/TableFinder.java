package dev.acq.tables.formats;

import dev.acq.core.Numerals;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.text.Numbers;
import dev.acq.tables.text.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Tells the header, the titles and the data apart, in a CSV file or on a sheet. */
final class TableFinder {
  private final TableSource source;
  private final Cells cells;
  private final TableOptions layout;
  private final Consumer<Diagnostic> report;

  /**
   * @param layout the sheet or the separator that gave the cells
   */
  TableFinder(TableSource source, Cells cells, TableOptions layout, Consumer<Diagnostic> report) {
    this.source = source;
    this.cells = cells;
    this.layout = layout;
    this.report = report;
  }

  /** As {@link TableFiles#table}. */
  Table table(Predicate<String> known, List<String> columns) {
    if (source.options().has(TableOption.HEADER)) {
      Header header = Header.given(source, cells);
      return columns.isEmpty() ? below(header) : table(columns, -1, header.last() + 1, layout);
    }
    return columns.isEmpty() ? withHeader(known) : withColumns(columns);
  }

  private Table withHeader(Predicate<String> known) {
    if (cells.rowCount() == 0) {
      throw source.error(source.shown() + " is empty: it has not even a header");
    }
    Optional<Header> ofGrid =
        source.options().has(TableOption.INTO) ? GridHeader.find(cells) : Optional.empty();
    if (ofGrid.isPresent()) {
      return below(ofGrid.get());
    }
    HeaderSearch search = new HeaderSearch(cells);
    int names = search.header(known);
    if (search.matches(names, known) == 0) {
      OtherFormats.refuseBaskets(source, cells, names);
    }
    Header header = new Header(cells, search.rows(names));
    if (header.last() > names) {
      report.accept(
          Diagnostic.warning(
              cells.location(header.last()),
              "this row has words above numbers, such as units, and is taken as a second row of"
                  + " the header"));
    }
    return below(header);
  }

  private Table below(Header header) {
    return table(
        header.names(),
        header.main(),
        header.last() + 1,
        layout.with(TableOption.HEADER, header.lines()));
  }

  /** For a file whose columns the model names. A header that says the same is passed over. */
  private Table withColumns(List<String> names) {
    int first = 0;
    while (first < Math.min(cells.rowCount() - 1, HeaderSearch.ROWS)
        && isTitle(first, names.size())) {
      first++;
    }
    if (first > 0) {
      report.accept(
          Diagnostic.note(
              cells.location(0),
              Numerals.count(first, "row is", "rows are") + " taken as a title, not as data"));
    }
    boolean headed = first < cells.rowCount() && repeats(first, names);
    return table(names, headed ? first : -1, headed ? first + 1 : first, layout);
  }

  private boolean isTitle(int row, int width) {
    String first = cells.text(row, 0);
    if (Table.isMissing(first) || Numbers.isNumber(first)) {
      return false;
    }
    boolean recurs =
        IntStream.range(row + 1, Math.min(cells.rowCount(), HeaderSearch.ROWS))
            .anyMatch(below -> cells.id(below, 0) == cells.id(row, 0));
    boolean narrow =
        cells.separator() == ' '
            ? cells.width(row) != width
            : cells.usedWidth(row) == 1 && width > 1;
    return first.equals("#") || first.startsWith("# ") || (narrow && !recurs);
  }

  private boolean repeats(int row, List<String> names) {
    List<String> found =
        new HeaderSearch(cells)
            .names(row).stream().filter(name -> !name.isEmpty()).map(Texts::folded).toList();
    return found.equals(names.stream().map(Texts::folded).toList())
        && !found.stream().allMatch(Numbers::isNumber);
  }

  private Table table(List<String> names, int header, int first, TableOptions options) {
    int named = names.size();
    while (named > 0 && names.get(named - 1).isEmpty()) {
      named--;
    }
    // Pasting files together repeats their header. One of numbers or of one cell could as well be
    // data.
    boolean mayRepeat = header >= 0 && named > 1 && !new HeaderSearch(cells).looksLikeData(header);
    IntStream.Builder rows = IntStream.builder();
    List<Integer> tooShort = new ArrayList<>();
    TableEnd end = new TableEnd(cells, names, first);
    int count = end.beforeNotes(report);
    for (int row = first; row < count; row++) {
      if (mayRepeat && Arrays.equals(cells.row(row), cells.row(header))) {
        continue;
      }
      end.refuseSecondTable(row);
      boolean isShort = cells.width(row) < named;
      // Neither spaces nor a list of columns can show which cell is left out.
      if (cells.usedWidth(row) > names.size()
          || (isShort && (cells.separator() == ' ' || header < 0))) {
        throw wrongWidth(row, named, header);
      }
      if (isShort) {
        tooShort.add(row);
      }
      rows.add(row);
    }
    if (!tooShort.isEmpty()) {
      String message =
          Numerals.count(tooShort.size(), "row has", "rows have")
              + " fewer cells than the header's "
              + named
              + ", from this one on; the last cells are taken as empty";
      report.accept(Diagnostic.warning(cells.location(tooShort.get(0)), message));
    }
    List<Heading> headings = names.stream().map(Heading::of).toList();
    return TotalsRow.without(
        new Table(source, cells, headings, rows.build().toArray(), header, options), report);
  }

  private InvalidInputException wrongWidth(int row, int width, int header) {
    boolean isShort = cells.width(row) < width;
    int found = isShort ? cells.width(row) : cells.usedWidth(row);
    String wanted =
        header < 0 ? "'columns' stands for " : "the header in row " + cells.line(header) + " has ";
    String advice =
        isShort
            ? "; write ? for a missing value"
            : "; put a cell in double quotes if it holds the separator";
    return new InvalidInputException(
        cells.location(row),
        "row "
            + cells.line(row)
            + " has "
            + Numerals.count(found, "cell", "cells")
            + ", but "
            + wanted
            + width
            + advice);
  }
}
