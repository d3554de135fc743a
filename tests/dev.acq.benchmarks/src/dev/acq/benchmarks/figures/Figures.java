package dev.acq.benchmarks.figures;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Prints the manual's tables of question counts and of learning times, as Markdown. */
public final class Figures {
  private static final String USAGE =
      """
      Usage: Figures questions [PROBLEM]
             Figures learning ACQ FOLDER [MODEL]
      ACQ is the command to time, and FOLDER gets the models. PROBLEM and MODEL keep to the rows
      whose names contain that text.\
      """;

  private Figures() {}

  public static void main(String[] arguments) throws InterruptedException {
    List<String> words = List.of(arguments);
    String table = words.isEmpty() ? "" : words.get(0);
    try {
      if (table.equals("questions") && words.size() <= 2) {
        QuestionCounts.print(chosen(Target.ALL, Target::name, words, 1), System.out);
      } else if (table.equals("learning") && (words.size() == 3 || words.size() == 4)) {
        LearningTimes.print(
            chosen(LearningTimes.ALL, LearningTimes.Case::name, words, 3),
            Path.of(words.get(1)).toAbsolutePath(),
            Path.of(words.get(2)).toAbsolutePath(),
            System.out);
      } else {
        fail(USAGE);
      }
    } catch (IOException e) {
      fail(e.getMessage());
    }
  }

  /** The rows whose names contain the word at that position, or all if there is no such word. */
  private static <T> List<T> chosen(
      List<T> rows, Function<T, String> name, List<String> words, int position) {
    String wanted = position < words.size() ? words.get(position).toLowerCase(Locale.ROOT) : "";
    List<T> chosen =
        rows.stream()
            .filter(row -> name.apply(row).toLowerCase(Locale.ROOT).contains(wanted))
            .toList();
    if (chosen.isEmpty()) {
      fail("No row's name contains " + words.get(position));
    }
    return chosen;
  }

  private static void fail(String message) {
    System.err.println(message);
    System.exit(2);
  }
}
