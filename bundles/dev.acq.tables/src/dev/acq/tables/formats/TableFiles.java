package dev.acq.tables.formats;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Sources;
import dev.acq.core.source.UnreadableException;
import dev.acq.tables.options.TableLimits;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableSource;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Reads each file once, however many statements ask for it. */
public final class TableFiles {
  private record Split(Path file, char separator) {}

  private final Sources sources;
  private final Cancellation cancellation;
  private final Consumer<Diagnostic> report;
  private final Map<Path, TableText> texts = new HashMap<>();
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
    TableText file = text(source);
    if (JsonText.isJson(source, file)) {
      return new JsonTable(source, file, cancellation).table(columns);
    }
    if (source.options().has(TableOption.AT)) {
      throw source.error("the option 'at' is for JSON, and " + source.shown() + " is not JSON");
    }
    char separator = SeparatorSearch.choose(file, known, columns.size(), cancellation);
    Cells cells =
        splits.computeIfAbsent(
            new Split(source.file(), separator),
            unused -> new CsvFile(file, separator, cancellation).all());
    CsvTable table = new CsvTable(source, cells, report);
    return TotalsRow.without(
        columns.isEmpty() ? table.withHeader(known) : table.withColumns(columns), report);
  }

  public List<String> lists(TableSource source) {
    TableText file = text(source);
    return JsonText.isJson(source, file)
        ? new JsonTable(source, file, cancellation).lists()
        : List.of();
  }

  private TableText text(TableSource source) {
    return texts.computeIfAbsent(source.file(), file -> new TableText(file, read(source)));
  }

  private String read(TableSource source) {
    try {
      String text = sources.read(source.file(), TableLimits.MEGABYTES);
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
      throw source.error('"' + source.path() + "\" " + e.reason());
    }
  }
}
