package dev.acq.cli.predict;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * A made-up log of tool rentals with one rule of each kind. As a program it prints one with so many
 * rows, in which one cell in a hundred is blank and one in five hundred is another row's.
 */
public final class Rentals {
  static final List<String> HEADER =
      List.of(
          "Tool", "Shelf", "Rate", "Booked", "Out", "Days", "Back", "Charge", "Deposit", "Clerk");

  private static final List<String> SHELVES =
      List.of("front", "cellar", "attic", "garage", "annexe");
  private static final List<String> CLERKS = List.of("Miriam", "Joseph", "Sandra");

  private Rentals() {}

  public static void main(String[] arguments) {
    System.out.print(dirty(Integer.parseInt(arguments[0])));
  }

  static String dirty(int count) {
    List<List<String>> clean = rows(count);
    List<List<String>> dirty = rows(clean.size());
    Random random = new Random(2);
    for (List<String> row : dirty) {
      for (int column = 0; column < row.size(); column++) {
        int luck = random.nextInt(500);
        if (luck <= 5) {
          row.set(column, luck < 5 ? "" : clean.get(random.nextInt(clean.size())).get(column));
        }
      }
    }
    return csv(dirty);
  }

  /** The same on every call. */
  static List<List<String>> rows(int count) {
    Random random = new Random(1);
    List<List<String>> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int tool = random.nextInt(20);
      int cents = 450 + 137 * (tool * 7 % 20);
      int days = 1 + random.nextInt(12);
      LocalDate out = LocalDate.of(2024, 3, 1).plusDays(random.nextInt(200));
      rows.add(
          new ArrayList<>(
              List.of(
                  "T" + (10 + tool),
                  SHELVES.get(tool % 5),
                  money(cents),
                  out.minusDays(random.nextInt(6)).toString(),
                  out.toString(),
                  Integer.toString(days),
                  out.plusDays(days).toString(),
                  money(cents * days),
                  cents * days >= 10_000 ? "card" : "none",
                  CLERKS.get(random.nextInt(3)))));
    }
    return rows;
  }

  static String money(int cents) {
    return BigDecimal.valueOf(cents, 2).toPlainString();
  }

  static String csv(List<List<String>> rows) {
    return rows.stream()
        .map(row -> String.join(",", row) + "\n")
        .collect(Collectors.joining("", String.join(",", HEADER) + "\n", ""));
  }
}
