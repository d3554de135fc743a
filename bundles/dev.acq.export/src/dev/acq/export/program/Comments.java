package dev.acq.export.program;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Puts users' text into other formats' comments, which it must not be able to end. */
public final class Comments {
  private static final int LONGEST = 160;

  private Comments() {}

  /** With a space for each line break and control character. */
  public static String oneLine(String text) {
    StringBuilder line = new StringBuilder(text.length());
    text.codePoints().forEach(each -> line.appendCodePoint(isUnsafe(each) ? ' ' : each));
    return line.toString();
  }

  /** Fit for an element or a quoted attribute of XML or HTML. */
  public static String markup(String text) {
    return oneLine(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  public static String shortened(String text) {
    return text.codePointCount(0, text.length()) <= LONGEST
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST)) + " ...";
  }

  /**
   * What the numbers stand for where a format has no symbols and counts indices from 0. Empty if
   * nothing needs it.
   */
  public static String legend(ArrayShape shape, String identifier, Symbols symbols) {
    StringJoiner legend = new StringJoiner("; ");
    if (!identifier.equals(shape.name())) {
      legend.add(shape.name());
    }
    for (int i = 0; i < shape.axes().size(); i++) {
      Domain axis = shape.axes().get(i);
      if (!axis.equals(Domain.range(0, axis.size() - 1))) {
        legend.add(
            (shape.axes().size() == 1 ? "the index" : "index " + (i + 1))
                + " counts from 0 for "
                + values(axis, symbols));
      }
    }
    unit(shape.domain()).ifPresent(unit -> legend.add("counts " + unit));
    if (shape.domain().sort() == Sort.SYMBOL) {
      legend.add(
          shape
              .domain()
              .values()
              .mapToObj(id -> id + " = " + symbols.name(id))
              .collect(Collectors.joining(", ")));
    }
    return legend.toString();
  }

  /** What the integers of a set of decimals, dates or times count. */
  public static Optional<String> unit(Domain set) {
    return set.unit().isPlain() ? Optional.empty() : Optional.of(set.unit().describe());
  }

  public static String values(Domain set, Symbols symbols) {
    return set.size() > 1 && isRange(set)
        ? symbols.text(set, set.min()) + ".." + symbols.text(set, set.max())
        : set.values()
            .mapToObj(value -> symbols.text(set, value))
            .collect(Collectors.joining(", "));
  }

  /** Whether it has integers that ascend without a gap, in whatever unit. */
  public static boolean isRange(Domain set) {
    return set.size() > 0 && set.equals(Domain.range(set.min(), set.max()).in(set.unit()));
  }

  private static boolean isUnsafe(int character) {
    int type = Character.getType(character);
    return type == Character.CONTROL
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR
        || type == Character.SURROGATE
        || character == 0xFFFE
        || character == 0xFFFF;
  }
}
