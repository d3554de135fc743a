package dev.acq.tables.formats;

import dev.acq.core.Cancellation;
import dev.acq.tables.text.Numbers;
import dev.acq.tables.text.Truths;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Tries each separator on the first rows of a file, and takes the one that makes the best table of
 * them.
 */
final class SeparatorSearch {
  /**
   * In order of preference: a file with tabs or semicolons may well have decimal commas in every
   * row.
   */
  private static final String SEPARATORS = "\t;,| ";

  private static final Comparator<Trial> BETTER =
      Comparator.comparingInt(Trial::fit)
          .thenComparing(Trial::splits)
          .thenComparing(Trial::headed)
          .thenComparing(trial -> trial.separator() != ' ')
          .thenComparingInt(Trial::regularity);

  /**
   * @param fit how well it agrees with the model: known names in the header, or rows of the
   *     expected width
   */
  private record Trial(char separator, int fit, boolean splits, boolean headed, int regularity) {}

  private SeparatorSearch() {}

  /**
   * @param width the number of columns where there is no header, else 0
   */
  static char choose(
      TableText file, Predicate<String> known, int width, Cancellation cancellation) {
    // The comma always runs: where there is none, it stands for a table of one column.
    String present =
        SEPARATORS
            .chars()
            .filter(each -> each == ',' || file.text().indexOf(each) >= 0)
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
    Trial best = null;
    for (int i = 0; present.length() > 1 && i < present.length(); i++) {
      Cells sample = new CsvFile(file, present.charAt(i), cancellation).sample(HeaderSearch.ROWS);
      if (sample.rowCount() > 0 && !leavesAnotherSeparator(sample)) {
        Trial trial = trial(sample, known, width);
        best = best == null || BETTER.compare(trial, best) > 0 ? trial : best;
      }
    }
    return best != null && (best.splits() || best.fit() > 0) ? best.separator() : ',';
  }

  private static Trial trial(Cells sample, Predicate<String> known, int width) {
    HeaderSearch search = new HeaderSearch(sample);
    int usual = search.usualWidth();
    int regularity = search.shareOfWidth(usual);
    if (width > 0) {
      return new Trial(sample.separator(), search.shareOfWidth(width), usual > 1, true, regularity);
    }
    int header = search.header(known);
    List<String> names = search.names(header);
    boolean headed =
        !Numbers.isNumber(names.get(0)) || !Numbers.isNumber(names.get(names.size() - 1));
    boolean splits = usual > 1 && sample.usedWidth(header) > 1;
    if (sample.separator() == ' ') {
      // Spaces are common inside cells, so they split only a header and rows that all have as many
      // cells.
      splits &= !search.looksLikeData(header) || header == 0 || !headed;
      splits &=
          IntStream.range(header + 1, sample.rowCount())
                  .filter(row -> sample.width(row) != usual)
                  .count()
              <= sample.rowCount() / 5;
      splits &= header != 1 || sample.width(0) > 1 || sample.isAfterBlank(1);
      splits &= usual > 2 || !isPhrases(sample, header);
    } else if (sample.separator() == '|') {
      // So are bars.
      splits &= header == 0 || sample.isAfterBlank(header) || usual > 2;
    }
    return new Trial(sample.separator(), search.matches(header, known), splits, headed, regularity);
  }

  /**
   * Whether two words in each row are one value, as in {@code New York}. In two columns there would
   * be numbers or labels, or words of each that go with several of the other.
   */
  private static boolean isPhrases(Cells sample, int header) {
    List<List<String>> pairs =
        IntStream.range(header + 1, sample.rowCount())
            .mapToObj(row -> List.of(sample.text(row, 0), sample.text(row, 1)))
            .distinct()
            .toList();
    int combining = 0;
    for (int column = 0; column < 2; column++) {
      int side = column;
      List<String> words = pairs.stream().map(pair -> pair.get(side)).toList();
      if (words.stream()
          .allMatch(
              word ->
                  HeaderSearch.isQuantity(word)
                      || Table.isMissing(word)
                      || Truths.read(word).isPresent())) {
        return false;
      }
      combining += Set.copyOf(words).size() < words.size() ? 1 : 0;
    }
    return combining < 2;
  }

  /** Whether spaces or tabs merely pad the real separator, as in {@code a, b}. */
  private static boolean leavesAnotherSeparator(Cells sample) {
    int rows = 0;
    for (int row = 0; sample.separator() <= ' ' && row < sample.rowCount(); row++) {
      boolean padded =
          Arrays.stream(sample.row(row))
              .mapToObj(sample::text)
              .anyMatch(SeparatorSearch::touchesSeparator);
      rows += padded ? 1 : 0;
    }
    return 2 * rows > sample.rowCount();
  }

  private static boolean touchesSeparator(String cell) {
    return cell.endsWith(",") || cell.endsWith(";") || cell.startsWith(",") || cell.startsWith(";");
  }
}
