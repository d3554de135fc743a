package dev.acq.tables.filling;

import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.Sources;
import dev.acq.core.source.UnreadableException;
import dev.acq.tables.formats.Cells;
import dev.acq.tables.formats.CsvWriter;
import dev.acq.tables.formats.Table;
import dev.acq.tables.formats.TableFiles;
import dev.acq.tables.options.TableLimits;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.plans.TableCell;
import dev.acq.tables.text.Texts;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes a draft with its plans filled in. */
public final class DraftWriter {
  private DraftWriter() {}

  /**
   * The new file; text is in UTF-8. Between CSV and a workbook, only the cells carry over.
   *
   * @param plans all that the draft has, in its order
   * @param sources those from which the plans were read
   * @throws InvalidInputException if the draft has no place for a value, or does not fit the format
   */
  public static byte[] write(
      TableSource draft, List<FilledPlan> plans, boolean asWorkbook, Sources sources)
      throws IOException {
    TableFiles files = new TableFiles(sources, Cancellation.NEVER, warnedBefore -> {});
    String original = read(draft, sources);
    if (files.isJson(draft)) {
      if (asWorkbook) {
        throw draft.error(
            draft.shown() + " is JSON, and so is the result; it cannot be a workbook");
      }
      return JsonFiller.fill(original, draft, plans).getBytes(StandardCharsets.UTF_8);
    }
    Speller speller = new Speller(plans);
    Map<Cells, TableEdits> sheets = new LinkedHashMap<>();
    for (FilledPlan plan : plans) {
      Table table =
          plan.anyCell().map(TableCell::table).orElseGet(() -> onlyTable(draft, plans, files));
      sheets.computeIfAbsent(table.cells(), key -> new TableEdits(table)).add(plan, speller);
    }
    TableEdits first = sheets.values().iterator().next();
    if (!Sources.isWorkbook(draft.file())) {
      return asWorkbook
          ? WorkbookFiller.create(first.all())
          : CsvFiller.fill(original, first).getBytes(StandardCharsets.UTF_8);
    } else if (asWorkbook) {
      return WorkbookFiller.fill(original.getBytes(StandardCharsets.ISO_8859_1), sheets.values());
    } else if (sheets.size() > 1) {
      throw draft.error(
          draft.shown()
              + " has plans on several sheets; write the result to an .xlsx file, or choose a"
              + " sheet");
    }
    StringBuilder text = new StringBuilder();
    CsvWriter csv = new CsvWriter(text);
    first.all().forEach(row -> csv.row(row.stream().map(Content::text).toList()));
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }

  /** For a list that lacks all decided columns, so that no cell leads to it. */
  private static Table onlyTable(TableSource draft, List<FilledPlan> plans, TableFiles files) {
    Vocabulary vocabulary = plans.get(0).vocabulary();
    if (plans.size() > 1) {
      throw draft.error(
          draft.shown()
              + " has no cells to fill; add an empty column "
              + Texts.shown(vocabulary.shapes().get(0).name()));
    }
    return files.table(draft, vocabulary::declares, List.of());
  }

  private static String read(TableSource draft, Sources sources) {
    try {
      return sources.read(draft.file(), TableLimits.MEGABYTES);
    } catch (UnreadableException e) {
      throw draft.error(draft.shown() + " " + e.reason());
    }
  }
}
