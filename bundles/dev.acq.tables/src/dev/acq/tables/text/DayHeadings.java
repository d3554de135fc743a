package dev.acq.tables.text;

import dev.acq.core.Unit;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what heads a day in a plan: {@code 2025-03-03}, {@code Mo 03.03.}, {@code 3}. */
public final class DayHeadings {
  private static final Pattern WITH_WORD =
      Pattern.compile("(?s)(\\p{L}+)\\.?,?\\s+(\\d.*)|(\\d.*?),?\\s+\\(?(\\p{L}+)\\.?\\)?");
  private static final Pattern WITHOUT_YEAR =
      Pattern.compile("\\d\\d?(\\.|[./-]\\d\\d?\\.?|\\.?[ -]\\p{L}{3,9}\\.?)?");

  private static final Pattern SHORT_FIELDS = Pattern.compile("\\d\\d([-/])\\d\\d\\1\\d\\d");

  private DayHeadings() {}

  /** Whether it has a whole date. */
  public static boolean isDate(String text) {
    return date(text, Moment.Order.DMY).or(() -> date(text, Moment.Order.MDY)).isPresent();
  }

  /** Whether it is a day of the month, perhaps with its weekday or its month. */
  public static boolean isDayNumber(String text) {
    return WITHOUT_YEAR.matcher(withoutWord(text)).matches();
  }

  /** The word before or after the day, which is its weekday or its month. */
  public static Optional<String> word(String text) {
    Matcher parts = WITH_WORD.matcher(Texts.normal(text));
    return parts.matches()
        ? Optional.of(parts.group(parts.group(1) == null ? 4 : 1))
        : Optional.empty();
  }

  /**
   * The dates that head one plan; empty unless all are dates. Where day and month could be swapped,
   * the reading that keeps the days closer together is meant.
   *
   * @param order {@code dmy} or {@code mdy}, if the user has said it
   */
  public static Optional<List<LocalDate>> dates(List<String> texts, Optional<String> order) {
    return yearFirst(texts, order).or(() -> yearLast(texts, order));
  }

  /**
   * Dates such as {@code 24-03-01} with the year first, if they lie closer together so than with
   * the year last, and the user has not said an order.
   */
  public static Optional<List<LocalDate>> yearFirst(List<String> texts, Optional<String> order) {
    if (order.isPresent() || !texts.stream().allMatch(SHORT_FIELDS.asMatchPredicate())) {
      return Optional.empty();
    }
    List<LocalDate> dates =
        texts.stream().flatMap(text -> date("20" + text, Moment.Order.UNKNOWN).stream()).toList();
    return Optional.of(dates)
        .filter(all -> all.size() == texts.size())
        .filter(all -> yearLast(texts, order).filter(last -> span(all) < span(last)).isPresent());
  }

  private static Optional<List<LocalDate>> yearLast(List<String> texts, Optional<String> order) {
    List<List<LocalDate>> readings =
        Stream.of(Moment.Order.DMY, Moment.Order.MDY)
            .filter(each -> order.map(each.name()::equalsIgnoreCase).orElse(true))
            .map(each -> texts.stream().flatMap(text -> date(text, each).stream()).toList())
            .filter(dates -> dates.size() == texts.size())
            .distinct()
            .sorted(Comparator.comparingLong(DayHeadings::span))
            .toList();
    return readings.size() == 2 && span(readings.get(0)) == span(readings.get(1))
        ? Optional.empty()
        : readings.stream().findFirst();
  }

  private static long span(List<LocalDate> dates) {
    LongSummaryStatistics days =
        dates.stream().mapToLong(LocalDate::toEpochDay).summaryStatistics();
    return days.getMax() - days.getMin();
  }

  private static Optional<LocalDate> date(String text, Moment.Order order) {
    return Moment.parse(text, order)
        .or(() -> Moment.parse(withoutWord(text), order))
        .flatMap(moment -> moment.amount().as(Unit.Kind.DATE))
        .map(days -> Unit.ORIGIN.plusDays(days.longValue()));
  }

  private static String withoutWord(String text) {
    Matcher parts = WITH_WORD.matcher(Texts.normal(text));
    return parts.matches() ? parts.group(parts.group(1) == null ? 3 : 2) : text;
  }
}
