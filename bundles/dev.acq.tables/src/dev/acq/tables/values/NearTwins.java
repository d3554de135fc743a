package dev.acq.tables.values;

import dev.acq.core.Numerals;
import dev.acq.tables.text.Texts;
import dev.acq.tables.text.Truths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Warns of symbols in a column that may or may not be meant as one. */
public final class NearTwins {
  /** Not + and -, which tell grades and blood groups apart. */
  private static final Pattern STRAY =
      Pattern.compile("^[.,;:!*'\"`´]+|[.,;:!?*'\"`´]+$|(?<=\\p{L})[ _-](?=\\p{L})");

  private NearTwins() {}

  /** What texts have in common that differ only by letter case or a stray sign. */
  public static String bare(String text) {
    return STRAY.matcher(Texts.folded(text)).replaceAll("").strip();
  }

  static void check(TypedColumn column) {
    warn(
        column,
        Texts::folded,
        Texts::normal,
        "is read as",
        "letter case",
        "If they are different values");
    warn(
        column,
        NearTwins::bare,
        Texts::folded,
        "is kept apart from",
        "a sign",
        "Mend the cell; or if they are different values");
  }

  /** Of texts that are {@code alike} but not the {@code same}, names the rarer one. */
  private static void warn(
      TypedColumn column,
      UnaryOperator<String> alike,
      UnaryOperator<String> same,
      String fate,
      String difference,
      String advice) {
    Map<String, Map<String, String>> groups = new LinkedHashMap<>();
    for (String text : column.texts().keySet()) {
      groups
          .computeIfAbsent(alike.apply(text), unused -> new LinkedHashMap<>())
          .putIfAbsent(same.apply(text), text);
    }
    groups
        .entrySet()
        .removeIf(
            group ->
                group.getValue().size() < 2
                    || group.getKey().isEmpty()
                    || group.getValue().values().stream()
                        .allMatch(text -> Truths.read(text).isPresent()));
    if (groups.isEmpty()) {
      return;
    }
    List<String> twins = new ArrayList<>(groups.values().iterator().next().values());
    twins.sort(Comparator.comparing(text -> -column.texts().getOrDefault(text, 0)));
    int others = groups.values().stream().mapToInt(group -> group.size() - 1).sum() - 1;
    column.warn(
        twins.get(1),
        fate
            + " "
            + Texts.shown(twins.get(0))
            + ", from which it differs only by "
            + difference
            + (others == 0 ? "" : " (" + Numerals.count(others, "more spelling") + " likewise)")
            + ". "
            + advice
            + ", list the column in the option 'exact'");
  }
}
