package dev.acq.tables.formats;

import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.text.Texts;
import java.util.Optional;

/** The values of the option {@code separator}. */
final class Separators {
  private Separators() {}

  static Optional<Character> given(TableSource source) {
    return source.options().single(TableOption.SEPARATOR).map(word -> character(word, source));
  }

  static String word(char separator) {
    return separator == '\t' ? "tab" : separator == ' ' ? "space" : String.valueOf(separator);
  }

  /** Refuses one column that is a whole table, saved with another separator than the model says. */
  static void refuseAnother(Table table) {
    for (char other : "\t;,".toCharArray()) {
      if (other != table.cells().separator()
          && table.name(0).indexOf(other) >= 0
          && table.text(0, 0).indexOf(other) >= 0) {
        throw table
            .source()
            .error(
                "the option 'separator' is "
                    + Texts.shown(word(table.cells().separator()))
                    + ", but "
                    + table.source().shown()
                    + " has "
                    + Texts.shown(word(other))
                    + " between its cells");
      }
    }
  }

  private static char character(String word, TableSource source) {
    String text =
        switch (word) {
          case "tab", "\\t" -> "\t";
          case "space" -> " ";
          default -> word;
        };
    if (text.length() != 1
        || "\"\r\n\0".contains(text)
        || Character.isLetterOrDigit(text.charAt(0))) {
      throw source.error(
          "'separator' takes one sign, such as \";\", or tab or space, and not "
              + Texts.shown(word));
    }
    return text.charAt(0);
  }
}
