package dev.acq.tables.filling;

import dev.acq.core.Domain;
import dev.acq.tables.text.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * What goes into a cell.
 *
 * @param domain that of its value; null if it is only text
 */
record Content(String text, @Nullable Domain domain, int value) {
  static Content of(String text) {
    return Numbers.isShortInteger(text) && text.equals(Integer.toString(Integer.parseInt(text)))
        ? new Content(text, Domain.range(0, 0), Integer.parseInt(text))
        : new Content(text, null, 0);
  }
}
