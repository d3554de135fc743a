package dev.acq.analysis.starter;

import dev.acq.core.Names;
import dev.acq.tables.values.ColumnProfile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Proposes libraries that suit the types of the variables, and that stay small enough to learn from
 * at once.
 */
final class Libraries {
  /** Of one entry, counting those that will merge. */
  private static final long MOST_CANDIDATES = 60_000;

  /** Integers with more values than this are taken as amounts, not as codes. */
  private static final int MOST_CODES = 10;

  private static final int MOST_BOUNDS = 200;
  private static final int WIDEST_LIST = 80;

  private final List<Feature> all;
  private final List<Feature> numbers;
  private final Set<String> taken;

  Libraries(List<Feature> features) {
    this.all = features;
    this.numbers =
        features.stream().filter(feature -> feature.type() == ColumnProfile.Type.INTEGER).toList();
    this.taken =
        features.stream()
            .map(feature -> feature.name().toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
  }

  /** The lines of ever larger libraries, each of which includes the one before. None is empty. */
  List<List<String>> ladder() {
    List<Feature> codes =
        all.stream()
            .filter(feature -> !isNumber(feature) || feature.valueCount() <= MOST_CODES)
            .toList();
    boolean categorical = numbers.size() < all.size();
    List<String> lines = new ArrayList<>(comparisons());
    lines.addAll(bounds());
    List<List<String>> steps = new ArrayList<>();
    if (categorical) {
      lines.addAll(combinations(codes, 1));
      lines.addAll(combinations(codes, 2));
    } else {
      steps.add(distances());
      steps.add(combinations(codes, 2));
    }
    steps.add(combinations(codes, 3));
    List<List<String>> ladder = new ArrayList<>(List.of(List.copyOf(lines)));
    for (List<String> step : steps) {
      if (lines.addAll(step)) {
        ladder.add(List.copyOf(lines));
      }
    }
    return ladder.stream().filter(library -> !library.isEmpty()).toList();
  }

  private List<String> comparisons() {
    long count = count(numbers);
    if (count < 2 || 3 * count * count > 5 * MOST_CANDIDATES) {
      return List.of();
    }
    String over = numbers.size() == all.size() ? "" : " over " + wrapped(numbers);
    return List.of("// How two numbers compare", "relations ==, !=, <, <=, >, >=" + over);
  }

  private List<String> bounds() {
    List<Feature> amounts =
        all.stream()
            .filter(feature -> isNumber(feature) || feature.type() == ColumnProfile.Type.DECIMAL)
            .filter(
                feature ->
                    !feature.isArray()
                        && feature.valueCount() > 2
                        && feature.valueCount() <= MOST_BOUNDS)
            .toList();
    if (amounts.isEmpty() || 2 * values(amounts) > MOST_CANDIDATES) {
      return List.of();
    }
    String x = fresh("x");
    String a = fresh("a");
    String generators = " for " + x + " in " + list(amounts) + ", " + a + " in values(" + x + ")";
    return List.of(
        "// Least and greatest values",
        "candidate " + x + " >= " + a + generators,
        "candidate " + x + " <= " + a + generators);
  }

  private List<String> distances() {
    long count = count(numbers);
    long span =
        numbers.stream()
            .mapToLong(
                feature ->
                    Long.parseLong(feature.values().get(feature.values().size() - 1))
                        - Long.parseLong(feature.values().get(0)))
            .max()
            .orElse(0);
    if (count < 2 || span < 2 || count * count * span > MOST_CANDIDATES / 10) {
      return List.of();
    }
    String x = fresh("x");
    String y = fresh("y");
    String d = fresh("d");
    return List.of(
        "// Distances that never occur",
        "candidate abs("
            + x
            + " - "
            + y
            + ") != "
            + d
            + " for "
            + x
            + " in variables, "
            + y
            + " in variables, "
            + d
            + " in 1.."
            + span);
  }

  /**
   * Forbids values of so many variables together, among as many of the narrowest variables as there
   * is room for.
   */
  private List<String> combinations(List<Feature> codes, int arity) {
    List<Feature> chosen = new ArrayList<>(codes);
    List<Feature> widestFirst =
        codes.stream().sorted(Comparator.comparingLong(Feature::valueCount).reversed()).toList();
    long values = values(codes);
    for (int i = 0; Math.pow((double) values, arity) > MOST_CANDIDATES; i++) {
      chosen.remove(widestFirst.get(i));
      values -= values(List.of(widestFirst.get(i)));
    }
    if (count(chosen) < arity || (arity > 2 && chosen.size() < codes.size())) {
      return List.of();
    }
    StringJoiner body = new StringJoiner(" or ");
    StringJoiner generators = new StringJoiner(arity == 1 ? ", " : ",\n    ");
    for (int i = 0; i < arity; i++) {
      String variable = fresh("xyz".substring(i, i + 1));
      String value = fresh("abc".substring(i, i + 1));
      body.add(variable + " != " + value);
      generators.add(
          variable + " in " + list(chosen) + ", " + value + " in values(" + variable + ")");
    }
    String comment =
        List.of(
                "// Values that never occur",
                "// Pairs of values that never occur together",
                "// The same for three values")
            .get(arity - 1);
    return List.of(
        comment, "candidate " + body + (arity == 1 ? " for " : " for\n    ") + generators);
  }

  private String list(List<Feature> features) {
    if (features.size() == all.size()) {
      return "variables";
    }
    return features.size() == 1 && features.get(0).isArray()
        ? names(features).get(0)
        : "[" + wrapped(features) + "]";
  }

  private static String wrapped(List<Feature> features) {
    StringBuilder text = new StringBuilder();
    int lineStart = 0;
    for (String name : names(features)) {
      if (text.length() > 0) {
        boolean full = text.length() - lineStart + name.length() > WIDEST_LIST;
        lineStart = full ? text.length() : lineStart;
        text.append(full ? ",\n      " : ", ");
      }
      text.append(name);
    }
    return text.toString();
  }

  private String fresh(String name) {
    boolean hidesColumn =
        "xyz".contains(name) && Stream.of("x", "y", "z").anyMatch(taken::contains);
    String fresh = hidesColumn ? String.valueOf("uvw".charAt("xyz".indexOf(name))) : name;
    while (taken.contains(fresh)) {
      fresh += "_";
    }
    return fresh;
  }

  private static boolean isNumber(Feature feature) {
    return feature.type() == ColumnProfile.Type.INTEGER;
  }

  private static List<String> names(List<Feature> features) {
    return features.stream().map(feature -> Names.quoted(feature.name())).toList();
  }

  private static long count(List<Feature> features) {
    return features.stream().mapToLong(Feature::size).sum();
  }

  private static long values(List<Feature> features) {
    return features.stream().mapToLong(feature -> feature.size() * feature.valueCount()).sum();
  }
}
