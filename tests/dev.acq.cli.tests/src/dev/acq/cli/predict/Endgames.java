package dev.acq.cli.predict;

import java.util.Arrays;
import java.util.Collections;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Prints the tutorial's table: every board on which a game of tic-tac-toe can end when x begins.
 */
final class Endgames {
  private static final String HEADER = "a1,a2,a3,b1,b2,b3,c1,c2,c3,winner\n";
  private static final int[][] LINES = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
  };
  private static final String FREE = "free";

  private final String[] board = Collections.nCopies(9, FREE).toArray(String[]::new);
  private final SortedSet<String> rows = new TreeSet<>();

  public static void main(String[] arguments) {
    System.out.print(table());
  }

  static String table() {
    Endgames endgames = new Endgames();
    endgames.play("x", "o");
    return HEADER + String.join("", endgames.rows);
  }

  private void play(String mover, String waiter) {
    boolean won =
        Arrays.stream(LINES)
            .anyMatch(line -> Arrays.stream(line).allMatch(square -> board[square].equals(waiter)));
    if (won || !Arrays.asList(board).contains(FREE)) {
      rows.add(String.join(",", board) + "," + (won ? waiter : "nobody") + "\n");
      return;
    }
    for (int square = 0; square < board.length; square++) {
      if (board[square].equals(FREE)) {
        board[square] = mover;
        play(waiter, mover);
        board[square] = FREE;
      }
    }
  }
}
