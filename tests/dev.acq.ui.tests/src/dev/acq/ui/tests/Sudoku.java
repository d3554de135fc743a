package dev.acq.ui.tests;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Generates a 9x9 Sudoku model, the same each time. */
final class Sudoku {
  private Sudoku() {}

  /** Every second example is a solved grid, and every other one has one cell of a grid changed. */
  static String model(int examples, String relations) {
    var random = new Random(9);
    var text =
        new StringBuilder(
            "var grid[1..9, 1..9] : 1..9\n\nlibrary {\n  relations " + relations + "\n}\n\n");
    for (int example = 0; example < examples; example++) {
      int[][] grid = solved(random);
      if (example % 2 == 1) {
        int[] row = grid[random.nextInt(9)];
        int column = random.nextInt(9);
        row[column] = (row[column] + random.nextInt(8)) % 9 + 1;
      }
      text.append(example % 2 == 0 ? "positive" : "negative")
          .append(
              Stream.of(grid)
                  .map(Arrays::toString)
                  .collect(Collectors.joining(",\n          ", " {\n  grid = [", "]\n}\n")));
    }
    return text.toString();
  }

  private static int[][] solved(Random random) {
    List<Integer> digits = shuffled(9, random);
    List<Integer> rows = lines(random);
    List<Integer> columns = lines(random);
    return rows.stream()
        .map(
            row ->
                columns.stream()
                    .mapToInt(column -> digits.get((row * 3 + row / 3 + column) % 9) + 1)
                    .toArray())
        .toArray(int[][]::new);
  }

  private static List<Integer> lines(Random random) {
    return shuffled(3, random).stream()
        .flatMap(band -> shuffled(3, random).stream().map(line -> band * 3 + line))
        .toList();
  }

  private static List<Integer> shuffled(int size, Random random) {
    List<Integer> numbers = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    Collections.shuffle(numbers, random);
    return numbers;
  }
}
