package dev.acq.tables.values;

import dev.acq.tables.formats.Cells;
import dev.acq.tables.formats.Table;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.text.Numbers;
import dev.acq.tables.text.Texts;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * What a column holds.
 *
 * @param values each once: numbers ascending and in plain digits, symbols as first spelled and in
 *     the order met
 * @param counts how many cells hold each value
 */
public record ColumnProfile(String name, Type type, List<String> values, List<Integer> counts) {
  /** The narrowest kind that all values are of. */
  public enum Type {
    EMPTY,
    TRUTH,
    INTEGER,
    DECIMAL,
    SYMBOL
  }

  /** How many cells hold a value. */
  public int filled() {
    return counts.stream().mapToInt(count -> count).sum();
  }

  public static ColumnProfile of(Table table, int column) {
    Map<String, Integer> texts = count(table, column);
    String name = Texts.normal(table.name(column));
    if (texts.keySet().stream().allMatch(Numbers::isNumber) && !texts.isEmpty()) {
      char mark = DecimalMark.of(table, column);
      Map<BigDecimal, Integer> numbers = new TreeMap<>();
      texts.forEach(
          (text, count) ->
              numbers.merge(DecimalMark.read(text, mark).orElseThrow(), count, Integer::sum));
      boolean whole =
          numbers.keySet().stream().allMatch(number -> Numbers.whole(number).isPresent());
      return new ColumnProfile(
          name,
          whole ? Type.INTEGER : Type.DECIMAL,
          numbers.keySet().stream().map(BigDecimal::toPlainString).toList(),
          List.copyOf(numbers.values()));
    }
    Map<String, String> spellings = new LinkedHashMap<>();
    Map<String, Integer> counts = new LinkedHashMap<>();
    texts.forEach(
        (text, count) -> {
          String key = Texts.folded(text);
          spellings.putIfAbsent(key, Texts.normal(text));
          counts.merge(key, count, Integer::sum);
        });
    Type type =
        texts.isEmpty()
            ? Type.EMPTY
            : Set.of("true", "false").containsAll(counts.keySet()) ? Type.TRUTH : Type.SYMBOL;
    return new ColumnProfile(
        name, type, List.copyOf(spellings.values()), List.copyOf(counts.values()));
  }

  private static Map<String, Integer> count(Table table, int column) {
    Map<Integer, int[]> byId = new LinkedHashMap<>();
    for (int row = 0; row < table.rowCount(); row++) {
      byId.computeIfAbsent(table.id(row, column), unused -> new int[1])[0]++;
    }
    String blank = table.source().options().single(TableOption.BLANK).orElse("");
    Map<String, Integer> texts = new LinkedHashMap<>();
    byId.forEach(
        (id, count) ->
            texts.merge(
                id == Cells.EMPTY ? blank : table.cells().text(id), count[0], Integer::sum));
    texts.keySet().removeIf(Table::isMissing);
    return texts;
  }
}
