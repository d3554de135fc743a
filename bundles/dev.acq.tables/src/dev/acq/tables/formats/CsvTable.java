package dev.acq.tables.formats;

import dev.acq.core.Numerals;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.text.Numbers;
import dev.acq.tables.text.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Tells the header, the titles and the data of a CSV file apart. */
final class CsvTable {
  private final TableSource source;
  private final Cells cells;
  private final Consumer<Diagnostic> report;

  CsvTable(TableSource source, Cells cells, Consumer<Diagnostic> report) {
    this.source = source;
    this.cells = cells;
    this.report = report;
  }

  Table withHeader(Predicate<String> known) {
    if (cells.rowCount() == 0) {
      throw source.error(source.shown() + " is empty: it has not even a header");
    }
    HeaderSearch search = new HeaderSearch(cells);
    int header = search.header(known);
    return table(search.names(header), header, header + 1);
  }

  /** For a file whose columns the model names. A header that says the same is passed over. */
  Table withColumns(List<String> names) {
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
    return table(names, headed ? first : -1, headed ? first + 1 : first);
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
            ? cells.row(row).length != width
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

  private Table table(List<String> names, int header, int first) {
    int named = names.size();
    while (named > 0 && names.get(named - 1).isEmpty()) {
      named--;
    }
    // Pasting files together repeats their header. One of numbers or of one cell could as well be
    // data.
    boolean mayRepeat = header >= 0 && named > 1 && !new HeaderSearch(cells).looksLikeData(header);
    IntStream.Builder rows = IntStream.builder();
    List<Integer> tooShort = new ArrayList<>();
    for (int row = first; row < cells.rowCount(); row++) {
      if (mayRepeat && Arrays.equals(cells.row(row), cells.row(header))) {
        continue;
      }
      boolean isShort = cells.row(row).length < named;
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
    return new Table(
        source, cells, names.stream().map(Heading::of).toList(), rows.build().toArray(), header);
  }

  private InvalidInputException wrongWidth(int row, int width, int header) {
    boolean isShort = cells.row(row).length < width;
    int found = isShort ? cells.row(row).length : cells.usedWidth(row);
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
