package dev.acq.analysis.starter;

import dev.acq.core.Names;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import java.util.ArrayList;
import java.util.List;

/** Spells lists and options as a model has them, in lines of a readable length. */
final class Source {
  private static final int WIDEST_LIST = 80;
  private static final int WIDEST_LINE = 110;

  private Source() {}

  static String wrapped(List<String> items) {
    StringBuilder text = new StringBuilder();
    int lineStart = 0;
    for (String item : items) {
      if (!text.isEmpty()) {
        boolean full = text.length() - lineStart + item.length() > WIDEST_LIST;
        lineStart = full ? text.length() : lineStart;
        text.append(full ? ",\n      " : ", ");
      }
      text.append(item);
    }
    return text.toString();
  }

  /** A statement and its options, which get a line each if one will not do. */
  static String statement(String start, TableOptions options) {
    List<String> settings = new ArrayList<>();
    for (TableOption option : TableOption.values()) {
      if (options.has(option)) {
        List<String> values =
            options.list(option).stream().map(value -> value(option, value)).toList();
        settings.add(
            option.word()
                + " = "
                + (values.size() == 1 ? values.get(0) : "[" + wrapped(values) + "]"));
      }
    }
    if (settings.isEmpty()) {
      return start;
    }
    String line = start + " { " + String.join(", ", settings) + " }";
    return line.length() <= WIDEST_LINE && !line.contains("\n")
        ? line
        : start + " {\n  " + String.join(",\n  ", settings) + "\n}";
  }

  private static String value(TableOption option, String value) {
    return switch (option) {
      case HEADER -> value;
      case JOIN -> '"' + value + '"';
      case BLANK -> value.equals("0") ? value : Names.quoted(value);
      case SEPARATOR, DECIMAL -> Names.isBare(value) ? value : '"' + value + '"';
      default -> Names.quoted(value);
    };
  }
}
