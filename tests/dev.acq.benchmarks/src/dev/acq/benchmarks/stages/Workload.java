package dev.acq.benchmarks.stages;

import dev.acq.core.source.Sources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Seeded models and their tables, held in memory. */
record Workload(Sources sources) {
  static final Path MODEL = Path.of("model.acq").toAbsolutePath();

  private static Workload of(String model, CharSequence table) {
    return new Workload(
        Sources.DISK.overlaid(
            Map.of(MODEL, model, MODEL.resolveSibling("table.csv"), table.toString())));
  }

  /**
   * A 9x9 Sudoku with 19,440 candidates: solved grids, each followed by a copy with one cell
   * changed.
   */
  static Workload sudoku(int examples) {
    Random random = new Random(1);
    StringBuilder table = new StringBuilder();
    for (int i = 0; i < examples / 2; i++) {
      int[] grid = solvedGrid(random);
      table.append(row(grid)).append(",1\n");
      int cell = random.nextInt(grid.length);
      grid[cell] = (grid[cell] + random.nextInt(8)) % 9 + 1;
      table.append(row(grid)).append(",0\n");
    }
    return of(
        """
        var grid[1..9, 1..9] : 1..9
        library { relations ==, !=, <, <=, >, >= }
        rule transitive(x, y, z): x < y and y < z -> x < z
        examples from "table.csv" labelled by ok { columns = [grid, ok] }
        """,
        table);
  }

  /**
   * A table of 2,000 rows, in which every third of 15 columns mostly follows from the two before
   * it.
   */
  static Workload noisyTable() {
    Random random = new Random(1);
    int[] cells = new int[15];
    StringBuilder table =
        new StringBuilder(
            IntStream.range(0, cells.length)
                .mapToObj(i -> "c" + i)
                .collect(Collectors.joining(",")));
    for (int i = 0; i < 2000; i++) {
      for (int column = 0; column < cells.length; column++) {
        boolean follows = column % 3 == 2 && random.nextInt(20) > 0;
        cells[column] =
            follows ? Math.max(cells[column - 1], cells[column - 2]) : random.nextInt(4);
      }
      table.append('\n').append(row(cells));
    }
    return of(
        "variables from \"table.csv\"\npositive from \"table.csv\"\nconjectures { }\n", table);
  }

  private static int[] solvedGrid(Random random) {
    List<Integer> digits = shuffled(9, random);
    int[] rows = shuffledInBands(random);
    int[] columns = shuffledInBands(random);
    return IntStream.range(0, 81)
        .map(
            cell ->
                digits.get((rows[cell / 9] * 3 + rows[cell / 9] / 3 + columns[cell % 9]) % 9) + 1)
        .toArray();
  }

  private static int[] shuffledInBands(Random random) {
    return shuffled(3, random).stream()
        .flatMapToInt(band -> shuffled(3, random).stream().mapToInt(line -> 3 * band + line))
        .toArray();
  }

  private static List<Integer> shuffled(int size, Random random) {
    List<Integer> numbers = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    Collections.shuffle(numbers, random);
    return numbers;
  }

  private static String row(int[] cells) {
    return IntStream.of(cells).mapToObj(Integer::toString).collect(Collectors.joining(","));
  }
}
