package dev.acq.benchmarks.figures;

import java.util.List;

/**
 * A network to acquire by questions.
 *
 * @param model what Acq is told: variables and a library that can express the network
 * @param givens the network, which only the oracle sees
 * @param partialOnly whether complete questions are known to get nowhere, and take too long to try
 */
record Target(String name, String model, String givens, boolean partialOnly) {
  private static final String COMPARISONS = "library { relations ==, !=, <, <=, >, >= }\n";
  private static final String GRID = "var grid[1..9, 1..9] : 1..9\n";
  private static final String SUDOKU =
      """
      given alldifferent(grid[line, ..]) for line in 1..9
      given alldifferent(grid[.., line]) for line in 1..9
      given alldifferent(grid[top..top + 2, left..left + 2]) for top in {1, 4, 7}, left in {1, 4, 7}
      """;

  static final List<Target> ALL =
      List.of(
          new Target(
              "Futoshiki 5x5",
              "var box[1..5, 1..5] : 1..5\n" + COMPARISONS,
              """
              given alldifferent(box[line, ..]) and alldifferent(box[.., line]) for line in 1..5
              given box[1, 1] < box[1, 2] and box[2, 4] > box[3, 4] and box[4, 2] < box[5, 2]
              given box[3, 1] > box[3, 2] and box[5, 4] < box[5, 5]
              """),
          new Target(
              "Seating plan",
              "var ana, ben, cleo, dev, eli, fay, gus, hal, ida, jon, kim, lou : 1..5\n"
                  + COMPARISONS,
              """
              given ana == ben and cleo == jon and fay == lou
              given alldifferent(ana, dev, gus) and eli != hal and ida != kim and cleo != fay
              given dev != kim and hal < ida and gus <= eli
              """),
          new Target(
              "Radio channels",
              """
              var mast[1..9] : 1..16
              library {
                candidate abs(mast[a] - mast[b]) >= gap for a in 1..9, b in a + 1..9, gap in 1..5
              }
              """,
              """
              given abs(mast[a] - mast[a + 1]) >= 3 for a in 1..8
              given abs(mast[a] - mast[a + 3]) >= 1 for a in 1..6
              given abs(mast[1] - mast[9]) >= 5 and abs(mast[2] - mast[7]) >= 2
              """),
          new Target(
              "Building schedule",
              """
              domain Job = {dig, pour, frame, roof, wire, paint}
              var day[Job] : 1..365
              library {
                candidate day[b] - day[a] >= lag for a in Job, b in Job where a != b, lag in 0..60
              }
              """,
              """
              given day[pour] - day[dig] >= 9 and day[frame] - day[pour] >= 28
              given day[roof] - day[frame] >= 41 and day[wire] - day[frame] >= 14
              given day[paint] - day[roof] >= 3 and day[paint] - day[wire] >= 52
              """),
          new Target(
              "Oven settings",
              """
              var heat, fan, steam, timer : 0..999
              library {
                candidate v <= most for v in variables, most in 0..998
                candidate v >= least for v in variables, least in 1..999
              }
              """,
              """
              given heat >= 140 and heat <= 265 and fan <= 820 and steam <= 75 and timer >= 12
              """),
          new Target(
              "Shop rota",
              """
              domain Duty = {till, stock, free}
              var duty[1..4, 1..6] : Duty
              library {
                candidate all(count(duty[p, ..] == d) <= k for p in 1..4) for d in Duty, k in 0..5
                candidate all(count(duty[p, ..] == d) >= k for p in 1..4) for d in Duty, k in 1..6
                candidate count(duty[.., t] == d) <= k for t in 1..6, d in Duty, k in 0..3
                candidate count(duty[.., t] == d) >= k for t in 1..6, d in Duty, k in 1..4
              }
              """,
              """
              given count(duty[p, ..] == free) >= 1 and count(duty[p, ..] == till) <= 3 for p in 1..4
              given count(duty[.., t] == till) >= 1 and count(duty[.., t] == free) <= 2 for t in 1..6
              given count(duty[.., 6] == till) >= 2 and count(duty[.., 1] == stock) >= 1
              """),
          new Target(
              "Freight loads",
              """
              var load[1..3, 1..4] : 0..6
              library {
                relations <=, !=
                candidate sum(load[van, ..]) <= most for van in 1..3, most in 0..23
                candidate sum(load[.., shop]) >= least for shop in 1..4, least in 1..18
              }
              """,
              """
              given sum(load[1, ..]) <= 17 and sum(load[2, ..]) <= 12 and sum(load[3, ..]) <= 9
              given sum(load[.., shop]) >= 2 + shop for shop in 1..4
              given load[3, shop] <= load[1, shop] for shop in 1..4
              """),
          new Target("Sudoku 9x9", GRID + COMPARISONS, SUDOKU, /* partialOnly= */ true),
          new Target(
              "Sudoku 9x9, `patterns`",
              GRID + COMPARISONS.replace("relations", "patterns"),
              SUDOKU));

  Target(String name, String model, String givens) {
    this(name, model, givens, false);
  }
}
