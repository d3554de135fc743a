package dev.acq.tables.formats;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Sources;
import dev.acq.core.source.UnreadableException;
import dev.acq.tables.options.TableLimits;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.options.TableSource;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Reads each file once, however many statements ask for it. */
public final class TableFiles {
  private record Split(Path file, char separator) {}

  private final Sources sources;
  private final Cancellation cancellation;
  private final Consumer<Diagnostic> report;
  private final Map<Path, TableText> texts = new HashMap<>();
  private final Map<Path, Workbook> workbooks = new HashMap<>();
  private final Map<Split, Cells> splits = new HashMap<>();

  public TableFiles(Sources sources, Cancellation cancellation, Consumer<Diagnostic> report) {
    this.sources = sources;
    this.cancellation = cancellation;
    this.report = report;
  }

  /**
   * A table, read on first use.
   *
   * @param known whether the model knows a name; such names show which row is the header
   * @param columns the names of the columns if the file has no header, else empty
   */
  public Table table(TableSource source, Predicate<String> known, List<String> columns) {
    if (Sources.isWorkbook(source.file())) {
      refuse(source, "a workbook", TableOption.AT, TableOption.SEPARATOR);
      String sheet = new SheetChoice(source, workbook(source)).sheet(known);
      TableOptions layout = TableOptions.NONE.with(TableOption.SHEET, List.of(sheet));
      return new TableFinder(source, workbook(source).cells(sheet), layout, report)
          .table(known, columns);
    }
    TableText file = text(source);
    if (JsonText.isJson(source, file)) {
      refuse(source, "JSON", TableOption.SHEET, TableOption.SEPARATOR, TableOption.HEADER);
      return new JsonTable(source, file, cancellation).table(columns);
    }
    refuse(source, "CSV", TableOption.AT, TableOption.SHEET);
    OtherFormats.refuseText(source, file);
    Optional<Character> given = Separators.given(source);
    char separator =
        given.orElseGet(() -> SeparatorSearch.choose(file, known, columns.size(), cancellation));
    Cells cells =
        splits.computeIfAbsent(
            new Split(source.file(), separator),
            unused -> new CsvFile(file, separator, cancellation).all());
    TableOptions layout =
        TableOptions.NONE.with(TableOption.SEPARATOR, List.of(Separators.word(separator)));
    Table table = new TableFinder(source, cells, layout, report).table(known, columns);
    if (table.width() == 1 && table.rowCount() > 0 && !known.test(table.name(0))) {
      if (given.isPresent()) {
        Separators.refuseAnother(table);
      } else if (table.name(0).matches("[\\d ]+")) {
        OtherFormats.refuseBaskets(
            source, new CsvFile(file, ' ', cancellation).sample(HeaderSearch.ROWS), 0);
      }
    }
    return table;
  }

  public boolean isJson(TableSource source) {
    return !Sources.isWorkbook(source.file()) && JsonText.isJson(source, text(source));
  }

  /** Some keys of a JSON file's top object, as a table of one row; empty if it is a list. */
  public Optional<Table> topObject(TableSource source, Predicate<String> keys) {
    return new JsonTable(source, text(source), cancellation).topObject(keys);
  }

  /** The keys under which a JSON file has lists of rows; none for any other file. */
  public List<String> lists(TableSource source) {
    return isJson(source) ? new JsonTable(source, text(source), cancellation).lists() : List.of();
  }

  /** The sheets of a workbook that could be meant; none for any other file. */
  public List<String> sheets(TableSource source) {
    return sheetsNaming(source, name -> false);
  }

  /** The same for a model that knows some names. */
  public List<String> sheetsNaming(TableSource source, Predicate<String> known) {
    return Sources.isWorkbook(source.file())
        ? new SheetChoice(source, workbook(source)).likely(known)
        : List.of();
  }

  private static void refuse(TableSource source, String format, TableOption... options) {
    for (TableOption option : options) {
      if (source.options().has(option)) {
        throw source.error(
            "the option '"
                + option.word()
                + "' does not apply, as "
                + source.shown()
                + " is "
                + format);
      }
    }
  }

  private Workbook workbook(TableSource source) {
    return workbooks.computeIfAbsent(
        source.file(), unused -> Workbook.open(source, text(source).text(), cancellation));
  }

  private TableText text(TableSource source) {
    return texts.computeIfAbsent(source.file(), file -> new TableText(file, read(source)));
  }

  private String read(TableSource source) {
    try {
      String text = sources.read(source.file(), TableLimits.MEGABYTES);
      if (Sources.isWorkbook(source.file())) {
        return text;
      }
      if (text.indexOf(0) >= 0) {
        throw new UnreadableException(
            "holds NUL characters, so it is not plain text; save it as \"CSV UTF-8\"");
      }
      if (text.length() > TableLimits.LINES
          && "\n\r"
              .chars()
              .anyMatch(
                  end -> text.chars().filter(each -> each == end).count() > TableLimits.LINES)) {
        throw TableLimits.exceeded(source.asked(), TableLimits.LINES, "lines");
      }
      return text;
    } catch (UnreadableException e) {
      OtherFormats.refuseWorkbook(source);
      throw source.error('"' + source.path() + "\" " + e.reason());
    }
  }
}
