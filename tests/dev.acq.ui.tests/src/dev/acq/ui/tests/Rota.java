package dev.acq.ui.tests;

import java.time.LocalDate;

/** A small rota in which one guard is at the gate each day. */
final class Rota {
  static final String MODEL =
      """
      domain Guard
      domain Day
      var post[Guard, Day] : {gate, rest}
      given cover: all(count(post[.., d] == gate) == 1 for d in Day)
      library {
        candidate load: all(count(post[g, ..] == gate) <= _ for g in Guard)
      }
      positive from "past.csv" { into = post, row = Guard }
      """;

  static final String PAST = table(14, 28);

  static final String DRAFT =
      """
      Guard,2031-05-05,2031-05-06,2031-05-07
      Ida,gate,rest,
      Olaf,rest,rest,
      """;

  private Rota() {}

  /** The guards take turns, from the first of March on. */
  static String table(int guards, int days) {
    StringBuilder text = new StringBuilder("Guard");
    for (int day = 0; day < days; day++) {
      text.append(',').append(LocalDate.of(2031, 3, 1).plusDays(day));
    }
    for (int guard = 0; guard < guards; guard++) {
      text.append("\nGuard ").append((char) ('A' + guard));
      for (int day = 0; day < days; day++) {
        text.append(day % guards == guard ? ",gate" : ",rest");
      }
    }
    return text + "\n";
  }
}
