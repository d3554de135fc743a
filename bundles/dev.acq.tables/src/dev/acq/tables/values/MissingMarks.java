package dev.acq.tables.values;

import dev.acq.tables.formats.Table;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.text.Texts;
import dev.acq.tables.text.Truths;
import java.util.Arrays;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The texts that stand for "no value". */
public final class MissingMarks {
  private static final Pattern USUAL =
      Pattern.compile(
          "n/?a|n\\. ?a\\.?|nan|nat|null|<na>|\\\\n"
              + "|-+|—|−|\\.|#(n/a|nv|div/0!|value!|ref!|num!|name\\?|null!)");

  private MissingMarks() {}

  /** Whether it is a mark among numbers, dates or labels. Among symbols, NA may be a region. */
  public static boolean isUsual(String text) {
    return USUAL.matcher(Texts.folded(text)).matches();
  }

  /** The marks that a table's option names, {@link Texts#folded}. */
  public static Set<String> named(Table table) {
    return table.source().options().list(TableOption.MISSING).stream()
        .map(Texts::folded)
        .collect(Collectors.toSet());
  }

  /** Whether a dash in a column of truth values says nothing, since "no" has another spelling. */
  public static boolean hasOtherNo(Table table, int column) {
    return Arrays.stream(table.firstRowsOfTexts(column))
        .mapToObj(row -> table.text(row, column))
        .anyMatch(text -> !isUsual(text) && !Truths.read(text).orElse(true));
  }
}
