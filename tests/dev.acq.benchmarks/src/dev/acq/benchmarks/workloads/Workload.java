package dev.acq.benchmarks.workloads;

import dev.acq.analysis.Analyzer;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Sources;
import dev.acq.grounder.GroundModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A seeded model, and the table that it may read as {@code table.csv}. */
public record Workload(String model, String table) {
  /** Where it is taken to be while it is held in memory. */
  public static final Path MODEL = Path.of("model.acq").toAbsolutePath();

  private static final String TABLE = "table.csv";
  private static final String COMPARISONS = "library { relations ==, !=, <, <=, >, >= }\n";
  private static final String TRANSITIVITY = "rule transitive(x, y, z): x < y and y < z -> x < z\n";
  private static final String GRID = "var grid[1..9, 1..9] : 1..9\n";
  private static final int COLOURS = 20;
  private static final int EDGES_PER_VERTEX = 4;

  public static Workload of(String model) {
    return new Workload(model, "");
  }

  public GroundModel ground() {
    Sources sources =
        Sources.DISK.overlaid(Map.of(MODEL, model, MODEL.resolveSibling(TABLE), table));
    return new Analyzer(MODEL).ground(sources, Cancellation.NEVER).orThrow();
  }

  /** Returns the model's file. */
  public Path writeTo(Path folder) throws IOException {
    Files.writeString(Files.createDirectories(folder).resolve(TABLE), table);
    return Files.writeString(folder.resolve(MODEL.getFileName()), model);
  }

  /** So small that it takes only the start-up. */
  public static Workload tiny() {
    return of(
        """
        var wash, dry, fold : 1..4
        library { relations <=, != }
        positive { wash = 1, dry = 2, fold = 4 }
        positive { wash = 2, dry = 3, fold = 3 }
        negative { wash = 3, dry = 1, fold = 4 }
        """);
  }

  /** Solved 9x9 Sudokus, each followed by a copy with one cell changed. */
  public static Workload sudoku(int examples) {
    return new Workload(
        GRID + COMPARISONS + TRANSITIVITY + labelledTable("grid"),
        sudokus(examples, (grid, solved) -> row(grid) + (solved ? ",1\n" : ",0\n")));
  }

  /** The grids of {@link #sudoku} as statements, under a library of {@code !=} alone. */
  public static Workload inlineSudoku(int examples) {
    return of(
        GRID
            + "library { relations != }\n"
            + sudokus(
                examples,
                (grid, solved) ->
                    (solved ? "positive" : "negative") + " { grid = [" + row(grid) + "] }\n"));
  }

  private static String sudokus(int examples, BiFunction<int[], Boolean, String> spelling) {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < examples / 2; i++) {
      int[] grid = solvedGrid(random);
      text.append(spelling.apply(grid, true));
      int cell = random.nextInt(grid.length);
      grid[cell] = (grid[cell] + random.nextInt(8)) % 9 + 1;
      text.append(spelling.apply(grid, false));
    }
    return text.toString();
  }

  /** Random colourings of a random graph, each followed by a copy that one edge refutes. */
  public static Workload colourings(int vertices, int examples) {
    Random random = new Random(1);
    List<int[]> edges =
        Stream.generate(() -> random.ints(0, vertices).distinct().limit(2).toArray())
            .limit((long) EDGES_PER_VERTEX * vertices)
            .toList();
    StringBuilder table = new StringBuilder();
    for (int i = 0; i < examples / 2; i++) {
      int[] colours = random.ints(vertices, 0, COLOURS).toArray();
      for (boolean clashes = true; clashes; ) {
        clashes = false;
        for (int[] edge : edges) {
          if (colours[edge[0]] == colours[edge[1]]) {
            colours[edge[0]] = random.nextInt(COLOURS);
            clashes = true;
          }
        }
      }
      table.append(row(colours)).append(",1\n");
      int[] edge = edges.get(random.nextInt(edges.size()));
      colours[edge[0]] = colours[edge[1]];
      table.append(row(colours)).append(",0\n");
    }
    String variables = "var colour[1.." + vertices + "] : 0.." + (COLOURS - 1) + "\n";
    return new Workload(variables + COMPARISONS + labelledTable("colour"), table.toString());
  }

  /**
   * Variables under a transitivity rule.
   *
   * @param ascending whether examples show that each is less than the next; else there are none
   */
  public static Workload chain(int length, boolean ascending) {
    StringBuilder model = new StringBuilder("var step[1.." + length + "] : 1.." + length + "\n");
    model.append("library { relations <, != }\n").append(TRANSITIVITY);
    if (ascending) {
      model.append(
          "positive { step = [" + row(IntStream.rangeClosed(1, length).toArray()) + "] }\n");
      for (int i = 1; i < length; i++) {
        model.append("negative { step[" + i + "] = 2, step[" + (i + 1) + "] = 1 }\n");
      }
    }
    return of(model.toString());
  }

  private static String labelledTable(String array) {
    return "examples from \"" + TABLE + "\" labelled by ok { columns = [" + array + ", ok] }\n";
  }

  /**
   * A table of 2,000 rows, in which every third of 15 columns mostly follows from the two before
   * it.
   */
  public static Workload noisyTable() {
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
    return new Workload(
        "variables from \"table.csv\"\npositive from \"table.csv\"\nconjectures { }\n",
        table.toString());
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
