package dev.acq.cli.init;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Generates the rosters in {@code language-examples/ward}. Each day has one Night and two Late, and
 * three Early or at weekends two. Only Night or a free day follows Night, nobody works more than
 * four days in a row, and trainees have no Night.
 */
public final class Ward {
  private static final List<String> STAFF =
      List.of("Ana Bo Cem Dara Eli Femi Gus Hana Ivo Jun Kai Lea Mo Nia".split(" "));
  private static final List<String> TRAINEES = List.of("Cem", "Gus", "Kai", "Nia");
  private static final List<String> WORK = List.of("Early", "Late", "Night");
  private static final int LONGEST_RUN = 4;

  private final Random random = new Random(7);

  /** A row of shifts for each nurse. */
  private record Roster(YearMonth month, List<String> nurses, String[][] shifts) {
    String csv() {
      StringBuilder text = new StringBuilder("Nurse,Grade,");
      text.append(days(month).stream().map(LocalDate::toString).collect(Collectors.joining(",")));
      for (int nurse = 0; nurse < nurses.size(); nurse++) {
        String grade = TRAINEES.contains(nurses.get(nurse)) ? "trainee" : "staff";
        text.append('\n')
            .append(String.join(",", nurses.get(nurse), grade, String.join(",", shifts[nurse])));
      }
      return text + "\n";
    }
  }

  private Ward() {}

  /** Writes the files into the folder that is named. */
  public static void main(String[] arguments) throws IOException {
    for (Map.Entry<String, String> file : files().entrySet()) {
      Path path = Path.of(arguments[0], file.getKey());
      Files.createDirectories(path.resolve("..").normalize());
      Files.writeString(path, file.getValue());
    }
  }

  /** The text of each file, by its path. */
  static Map<String, String> files() {
    Ward ward = new Ward();
    Map<String, String> files = new TreeMap<>();
    for (int month = 1; month <= 6; month++) {
      YearMonth past = YearMonth.of(2026, month);
      files.put("rosters/" + past + ".csv", ward.filled(past).csv());
    }
    files.put("july-draft.csv", withMistakes(ward.filled(YearMonth.of(2026, 7))).csv());
    files.put("august-leave.csv", ward.withLeave(YearMonth.of(2026, 8)).csv());
    return files;
  }

  private static List<LocalDate> days(YearMonth month) {
    return month.atDay(1).datesUntil(month.plusMonths(1).atDay(1)).toList();
  }

  private Roster withLeave(YearMonth month) {
    List<String> nurses = new ArrayList<>(STAFF);
    IntStream.range(0, 2 + random.nextInt(2))
        .forEach(away -> nurses.remove(random.nextInt(nurses.size())));
    String[][] shifts = new String[nurses.size()][month.lengthOfMonth()];
    Arrays.stream(shifts).forEach(row -> Arrays.fill(row, ""));
    for (int holiday = 0; holiday < 7; holiday++) {
      int first = random.nextInt(month.lengthOfMonth() - 4);
      Arrays.fill(
          shifts[random.nextInt(shifts.length)], first, first + 1 + random.nextInt(5), "leave");
    }
    return new Roster(month, nurses, shifts);
  }

  private Roster filled(YearMonth month) {
    while (true) {
      Roster roster = withLeave(month);
      if (days(month).stream().allMatch(date -> fill(roster, date))) {
        return roster;
      }
    }
  }

  private boolean fill(Roster roster, LocalDate date) {
    int day = date.getDayOfMonth() - 1;
    List<String> open = new ArrayList<>(List.of("Night", "Late", "Late", "Early", "Early"));
    if (date.getDayOfWeek().compareTo(DayOfWeek.SATURDAY) < 0) {
      open.add("Early");
    }
    List<Integer> order =
        new ArrayList<>(IntStream.range(0, roster.nurses().size()).boxed().toList());
    Collections.shuffle(order, random);
    for (int nurse : order) {
      String[] row = roster.shifts()[nurse];
      if (row[day].isEmpty()) {
        row[day] =
            open.stream()
                .filter(shift -> mayWork(roster, nurse, day, shift))
                .findFirst()
                .orElse("free");
        open.remove(row[day]);
      }
    }
    return open.isEmpty();
  }

  private static boolean mayWork(Roster roster, int nurse, int day, String shift) {
    List<String> before =
        Arrays.asList(roster.shifts()[nurse]).subList(Math.max(0, day - LONGEST_RUN), day);
    if (before.size() == LONGEST_RUN && WORK.containsAll(before)) {
      return false;
    }
    return shift.equals("Night")
        ? !TRAINEES.contains(roster.nurses().get(nurse))
        : day == 0 || !before.get(before.size() - 1).equals("Night");
  }

  /** Whoever had the night of the 8th takes over an Early on the 9th, and the 21st loses a Late. */
  private static Roster withMistakes(Roster roster) {
    row(roster, 8, "Early")[8] = "free";
    row(roster, 7, "Night")[8] = "Early";
    row(roster, 20, "Late")[20] = "free";
    return roster;
  }

  private static String[] row(Roster roster, int day, String shift) {
    return Arrays.stream(roster.shifts())
        .filter(row -> row[day].equals(shift))
        .findFirst()
        .orElseThrow();
  }
}
