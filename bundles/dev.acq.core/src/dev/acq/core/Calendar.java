package dev.acq.core;

/**
 * The days of the week and the calendar weeks of dates, which are days since {@link Unit#ORIGIN}.
 */
public final class Calendar {
  private static final int WEEK = 7;
  private static final int SINCE_MONDAY = Unit.ORIGIN.getDayOfWeek().getValue() - 1;

  private Calendar() {}

  /** From 1 for Monday to 7 for Sunday. */
  public static int weekday(int date) {
    return Math.floorMod(date + SINCE_MONDAY, WEEK) + 1;
  }

  /** The Monday of its week. */
  public static int week(int date) {
    return date + 1 - weekday(date);
  }
}
