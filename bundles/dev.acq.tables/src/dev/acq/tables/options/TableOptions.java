package dev.acq.tables.options;

import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.tables.text.Numbers;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The options of one statement. Values are plain text: words without quotes, numbers in decimal.
 */
public record TableOptions(Map<TableOption, List<String>> values) {
  public static final TableOptions NONE = new TableOptions(Map.of());

  private static final int DEFAULT_BANDS = 5;
  private static final List<TableOption> INHERITED =
      List.of(
          TableOption.SEPARATOR,
          TableOption.HEADER,
          TableOption.SHEET,
          TableOption.MISSING,
          TableOption.DECIMAL,
          TableOption.DATEORDER);

  public TableOptions {
    values = Map.copyOf(values);
  }

  /**
   * These options and one more, as a model has it.
   *
   * @throws InvalidInputException at {@code where}, if it is unknown, repeated or has an unfit
   *     value
   */
  public TableOptions with(String word, List<String> value, Location where) {
    TableOption option = TableOption.named(word).orElseThrow(() -> unknown(word, where));
    if (has(option)) {
      throw new InvalidInputException(where, "the option '" + word + "' is given twice");
    }
    if (!option.takesList() && value.size() != 1) {
      throw new InvalidInputException(
          where, "the option '" + word + "' takes one value, not a list");
    }
    if (value.isEmpty() && option != TableOption.SKIP) {
      throw new InvalidInputException(where, "the option '" + word + "' needs at least one value");
    }
    if (option == TableOption.BANDS) {
      int bands = Numbers.whole(value.get(0)).orElse(0);
      if (bands < 1 || bands > TableLimits.BANDS) {
        throw new InvalidInputException(
            where, "'bands' takes a whole number from 1 to " + TableLimits.BANDS);
      }
    }
    if (option == TableOption.DECIMAL && !List.of(".", ",").containsAll(value)) {
      throw new InvalidInputException(where, "'decimal' takes \".\" or \",\"");
    } else if (option == TableOption.DATEORDER && !List.of("dmy", "mdy").containsAll(value)) {
      throw new InvalidInputException(where, "'dateorder' takes dmy or mdy");
    }
    return with(option, value);
  }

  /** These options with one set, unchecked. */
  public TableOptions with(TableOption option, List<String> value) {
    Map<TableOption, List<String>> more = new HashMap<>(values);
    more.put(option, List.copyOf(value));
    return new TableOptions(more);
  }

  /** These options, and what another statement says of how the same file is written. */
  public TableOptions inheriting(TableOptions other) {
    Map<TableOption, List<String>> more = new HashMap<>(values);
    INHERITED.stream()
        .filter(
            option ->
                other.has(option) && !(option == TableOption.HEADER && has(TableOption.COLUMNS)))
        .forEach(option -> more.putIfAbsent(option, other.list(option)));
    return new TableOptions(more);
  }

  public boolean has(TableOption option) {
    return values.containsKey(option);
  }

  /** Empty if the option is not given. */
  public List<String> list(TableOption option) {
    return values.getOrDefault(option, List.of());
  }

  public Optional<String> single(TableOption option) {
    return list(option).stream().findFirst();
  }

  public int bands() {
    return Numbers.whole(single(TableOption.BANDS).orElse("")).orElse(DEFAULT_BANDS);
  }

  private static InvalidInputException unknown(String word, Location where) {
    String known =
        Arrays.stream(TableOption.values())
            .map(TableOption::word)
            .collect(Collectors.joining(", "));
    return new InvalidInputException(
        where, "a table has no option '" + word + "'; there are " + known);
  }
}
