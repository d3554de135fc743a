package dev.acq.analysis.starter;

import dev.acq.core.Names;
import dev.acq.tables.text.Weekdays;
import dev.acq.tables.values.ColumnProfile;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the set of values of a column, with room for the drafts to come. */
final class ValueSets {
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern SERIAL = Pattern.compile("(\\D+)(\\d{1,4})");
  private static final int MOST_LISTED = 30;
  private static final int SMALL = 8;
  private static final long OFTEN = 20;
  private static final int WIDEST_RANGE = 1_000_000;

  /**
   * @param source as it stands after the colon
   * @param hasRoom whether it reaches beyond the values seen
   */
  record Values(String source, boolean hasRoom) {}

  private ValueSets() {}

  /** For an input that holds no symbols; empty for whole numbers, which need none. */
  static Optional<String> ofInput(PlanColumn column) {
    return switch (column.type()) {
      case TRUTH -> Optional.of("bool");
      case DECIMAL -> Optional.of(decimals(numbers(column.values())));
      case DATE -> Optional.of("\"1900-01-01\"..\"2199-12-31\"");
      case TIME -> Optional.of(clock(column, "00:00", "99:59"));
      case DATE_TIME -> Optional.of(clock(column, "1990-01-01 00:00", "2049-12-31 23:59"));
      default -> Optional.empty();
    };
  }

  /** A range that holds far larger numbers than these, with as many decimals. */
  static String decimals(List<BigDecimal> numbers) {
    int scale = scale(numbers);
    int digits = numbers.stream().mapToInt(each -> each.precision() - each.scale()).max().orElse(1);
    BigDecimal most =
        BigDecimal.TEN
            .pow(Math.max(0, Math.min(Math.max(digits + 2, 4), 9 - scale)))
            .setScale(scale);
    BigDecimal least =
        numbers.stream().anyMatch(each -> each.signum() < 0)
            ? most.negate()
            : BigDecimal.ZERO.setScale(scale);
    return least.toPlainString() + ".." + most.toPlainString();
  }

  private static String clock(PlanColumn column, String first, String last) {
    boolean hasSeconds =
        column.values().stream().flatMap(List::stream).anyMatch(text -> text.matches(".*:..:.."));
    return '"'
        + first
        + (hasSeconds ? ":00" : "")
        + "\"..\""
        + last
        + (hasSeconds ? ":59\"" : "\"");
  }

  /**
   * For what is decided.
   *
   * @param blank the value of an empty cell, if it is one
   */
  static Values ofDecided(PlanColumn column, Optional<String> blank) {
    List<List<String>> plans = column.values().stream().filter(plan -> !plan.isEmpty()).toList();
    List<String> all =
        Stream.concat(plans.stream().flatMap(List::stream), blank.stream())
            .distinct()
            .sorted()
            .toList();
    return switch (column.type()) {
      case TRUTH -> new Values("bool", false);
      case INTEGER, DECIMAL -> numbers(column, plans, blank);
      case TIME ->
          all.size() <= MOST_LISTED && recur(plans, column.size())
              ? new Values(listed(all.stream().map(time -> '"' + time + '"').toList()), false)
              : new Values(
                  clock(
                      column,
                      "00:00",
                      all.get(all.size() - 1).compareTo("24") < 0 ? "23:59" : "99:59"),
                  true);
      case DATE, DATE_TIME -> dates(column, all);
      default -> symbols(column, blank);
    };
  }

  private static Values dates(PlanColumn column, List<String> all) {
    String first = LocalDate.parse(all.get(0).substring(0, 10)).getYear() + "-01-01";
    String last =
        LocalDate.parse(all.get(all.size() - 1).substring(0, 10)).getYear() + 2 + "-12-31";
    return new Values(
        column.type() == ColumnProfile.Type.DATE
            ? '"' + first + "\"..\"" + last + '"'
            : clock(column, first + " 00:00", last + " 23:59"),
        true);
  }

  private static Values symbols(PlanColumn column, Optional<String> blank) {
    List<String> names = new ArrayList<>(inOrder(column.texts()));
    int count = names.size();
    Matcher last = SERIAL.matcher(names.get(count - 1));
    if (last.matches()) {
      String form =
          last.group(1).replace("%", "%%")
              + "%0"
              + (names.get(0).length() - last.group(1).length())
              + "d";
      boolean isSerial =
          names.get(0).length() > last.group(1).length()
              && IntStream.range(0, count)
                  .allMatch(at -> names.get(at).equals(String.format(Locale.ROOT, form, at + 1)));
      if (isSerial && !column.isGrid() && grows(column, names.get(count - 1))) {
        IntStream.rangeClosed(count + 1, count + (count + 1) / 2)
            .forEach(number -> names.add(String.format(Locale.ROOT, form, number)));
      }
    }
    boolean hasRoom = names.size() > count;
    blank.ifPresent(names::add);
    return new Values(listed(names.stream().map(Names::quoted).toList()), hasRoom);
  }

  /** Weekdays from Monday on; else by the alphabet, with V2 before V10. */
  static List<String> inOrder(List<String> symbols) {
    return Weekdays.inOrder(symbols)
        .orElseGet(
            () -> symbols.stream().sorted(Comparator.comparing(ValueSets::sortKey)).toList());
  }

  private static String sortKey(String text) {
    return NUMBER
        .matcher(text.toLowerCase(Locale.ROOT))
        .replaceAll(
            number -> "0".repeat(Math.max(0, 20 - number.group().length())) + number.group());
  }

  private static Values numbers(
      PlanColumn column, List<List<String>> plans, Optional<String> blank) {
    List<List<String>> withBlank = new ArrayList<>(plans);
    blank.ifPresent(value -> withBlank.add(List.of(value)));
    List<BigDecimal> all = numbers(withBlank);
    BigDecimal least = all.get(0);
    BigDecimal most = all.get(all.size() - 1);
    int scale = scale(all);
    boolean isDense = scale == 0 && most.subtract(least).longValue() + 1 == all.size();
    boolean staysPut =
        recur(plans, column.size())
            && (isDense ? keepsItsRange(column, most) : areCodes(column, plans, all));
    if (staysPut) {
      return new Values(
          isDense && all.size() > 1
              ? least.toPlainString() + ".." + most.toPlainString()
              : listed(all.stream().map(BigDecimal::toPlainString).toList()),
          false);
    }
    BigDecimal low =
        least.signum() < 0
            ? roomy(least, 2)
            : least.compareTo(BigDecimal.ONE) == 0 && isDense ? least : BigDecimal.ZERO;
    BigDecimal high = roomy(most.max(BigDecimal.ONE), isDense ? 2 : 4);
    BigDecimal limit = BigDecimal.valueOf(WIDEST_RANGE - 1).add(low).max(most);
    return new Values(
        low.setScale(scale).toPlainString()
            + ".."
            + high.min(limit).setScale(scale).toPlainString(),
        true);
  }

  private static boolean keepsItsRange(PlanColumn column, BigDecimal most) {
    // Plans of one size cannot show whether the numbers grow with it.
    boolean sizesDiffer = column.cells().stream().map(List::size).distinct().count() > 1;
    return !grows(column, most.toPlainString()) && (sizesDiffer || most.intValue() <= SMALL);
  }

  /** A number that stands in one list only suggests that drafts will bring others. */
  private static boolean areCodes(
      PlanColumn column, List<List<String>> plans, List<BigDecimal> all) {
    return all.size() <= MOST_LISTED
        && (column.isGrid()
            || column.size() >= OFTEN * all.size()
            || all.stream()
                .allMatch(
                    each ->
                        plans.stream().filter(plan -> plan.contains(each.toPlainString())).count()
                            > 1));
  }

  static int roomy(int number) {
    return Math.abs(number) > WIDEST_RANGE / 5
        ? number
        : roomy(BigDecimal.valueOf(number), 4).intValue();
  }

  private static BigDecimal roomy(BigDecimal number, int factor) {
    return number.multiply(BigDecimal.valueOf(factor)).round(new MathContext(1, RoundingMode.UP));
  }

  /** Whether the same values come again and again, as measures would not. */
  private static boolean recur(List<List<String>> plans, long cells) {
    long distinct = plans.stream().flatMap(List::stream).distinct().count();
    return 2 * distinct <= cells
        && 2 * plans.stream().mapToLong(List::size).sum() > distinct * plans.size();
  }

  /** Whether few plans reach the greatest value, or only the largest plans. */
  private static boolean grows(PlanColumn column, String greatest) {
    IntSummaryStatistics reaching = new IntSummaryStatistics();
    IntSummaryStatistics others = new IntSummaryStatistics();
    List<List<String>> plans = column.values();
    for (int plan = 0; plan < plans.size(); plan++) {
      if (!plans.get(plan).isEmpty()) {
        (plans.get(plan).contains(greatest) ? reaching : others)
            .accept(column.cells().get(plan).size());
      }
    }
    return others.getCount() > 0
        && (reaching.getCount() <= others.getCount() || others.getMax() < reaching.getMin());
  }

  private static List<BigDecimal> numbers(List<List<String>> plans) {
    return plans.stream().flatMap(List::stream).distinct().map(BigDecimal::new).sorted().toList();
  }

  private static int scale(List<BigDecimal> numbers) {
    return Math.max(0, numbers.stream().mapToInt(BigDecimal::scale).max().orElse(0));
  }

  static String listed(List<String> items) {
    return "{" + Source.wrapped(items) + "}";
  }
}
