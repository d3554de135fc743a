package dev.acq.tables.formats;

import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.text.Spellings;
import dev.acq.tables.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Settles which sheet of a workbook is meant. */
record SheetChoice(TableSource source, Workbook workbook) {
  /** The sheet that is named, or else the only {@link #likely} one. */
  String sheet(Predicate<String> known) {
    Optional<String> named = source.options().single(TableOption.SHEET);
    if (named.isPresent()) {
      return Spellings.of(workbook.names())
          .find(named.get())
          .orElseThrow(
              () ->
                  source.error(
                      source.shown()
                          + " has no sheet "
                          + Texts.shown(named.get())
                          + "; it has "
                          + Texts.listed(workbook.names())));
    }
    List<String> sheets = likely(known);
    if (sheets.isEmpty()) {
      throw source.error(source.shown() + " is empty: no visible sheet holds anything");
    } else if (sheets.size() > 1) {
      throw source.error(
          source.shown()
              + " has several sheets with tables; choose among "
              + Texts.listed(sheets)
              + " with the option 'sheet'");
    }
    return sheets.get(0);
  }

  /**
   * Of the visible sheets that hold something, those with the most names that the model knows, and
   * of these the ones that have more than a column of notes.
   */
  List<String> likely(Predicate<String> known) {
    List<String> sheets =
        workbook.visible().stream().filter(sheet -> workbook.peek(sheet).rowCount() > 0).toList();
    sheets = best(sheets, search -> search.matches(search.header(known), known));
    return best(sheets, search -> Math.min(2, search.columnsInUse()));
  }

  private List<String> best(List<String> sheets, ToIntFunction<HeaderSearch> measure) {
    int[] scores =
        sheets.stream().map(workbook::peek).map(HeaderSearch::new).mapToInt(measure).toArray();
    int most = IntStream.of(scores).max().orElse(0);
    return IntStream.range(0, scores.length)
        .filter(at -> scores[at] == most)
        .mapToObj(sheets::get)
        .toList();
  }
}
