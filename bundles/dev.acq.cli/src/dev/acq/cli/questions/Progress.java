package dev.acq.cli.questions;

/**
 * How far a run of questions has come.
 *
 * @param number of the question in this run, from 1
 * @param open at most so many of the candidates are open
 */
record Progress(int number, int open, int candidates) {
  private static final int WIDTH = 20;

  /**
   * The bar is logarithmic, since the first answers settle most candidates and the last take most
   * questions.
   */
  String line() {
    int done = (int) (WIDTH * (1 - StrictMath.log1p(open) / StrictMath.log1p(candidates)));
    return "Question "
        + number
        + "  ["
        + "#".repeat(done)
        + "-".repeat(WIDTH - done)
        + "]  up to "
        + open
        + " of "
        + candidates
        + " candidates open";
  }
}
