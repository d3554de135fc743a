package dev.acq.tables.values;

import dev.acq.core.source.Diagnostic;
import dev.acq.tables.formats.Table;
import dev.acq.tables.text.Numbers;
import dev.acq.tables.text.Texts;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Warns of a column that has become symbols although it was surely meant as numbers. */
final class NearlyNumbers {
  private static final Set<String> PLACEHOLDERS =
      Set.of("na", "n/a", "nan", "null", "inf", "-inf", "total", "sum");
  private static final Pattern UNIT =
      Pattern.compile("^\\p{Sc} ?|( ?[%\\p{Sc}]| [\\p{L}°/]{1,5})$");

  private NearlyNumbers() {}

  static Optional<Diagnostic> warning(Table table, int column, ColumnProfile profile) {
    if (profile.type() != ColumnProfile.Type.SYMBOL) {
      return Optional.empty();
    }
    Set<String> texts = new HashSet<>();
    long textCells = 0;
    for (int i = 0; i < profile.values().size(); i++) {
      if (!Numbers.isNumber(profile.values().get(i))) {
        texts.add(Texts.folded(profile.values().get(i)));
        textCells += profile.counts().get(i);
      }
    }
    boolean rare = textCells * 20 <= profile.filled() || (textCells == 1 && profile.filled() > 2);
    boolean placeholders =
        texts.stream().allMatch(text -> PLACEHOLDERS.contains(text) || text.startsWith("#"));
    boolean units =
        texts.stream().allMatch(text -> Numbers.isNumber(UNIT.matcher(text).replaceFirst("")));
    if (!units && !(texts.size() < profile.values().size() && (rare || placeholders))) {
      return Optional.empty();
    }
    String advice =
        units
            ? "to get numbers, move the unit to the header"
            : "for a missing value, leave the cell empty or write ?";
    return Arrays.stream(table.firstRowsOfTexts(column))
        .filter(row -> texts.contains(Texts.folded(table.text(row, column))))
        .mapToObj(
            row ->
                table.cellWarning(
                    row,
                    column,
                    Texts.shown(table.text(row, column))
                        + " is not a number, so all values of this column are symbols; "
                        + advice))
        .findFirst();
  }
}
