package dev.acq.benchmarks.paper;

import dev.acq.core.problem.Inference;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Draws the open candidates against the examples seen, a panel for each kind of target, as SVG. */
final class Plot {
  private static final int COLUMNS = 4;
  private static final int CELL_WIDTH = 240;
  private static final int CELL_HEIGHT = 220;
  private static final int WIDTH = 185;
  private static final int HEIGHT = 160;
  private static final int MOST_OPEN = 160;
  private static final int OPEN_TICK = 40;
  private static final List<Integer> EXAMPLE_TICKS = List.of(10, 30, 100, 300, 1000);

  // Dashes as well as colours, since lines coincide and not every reader tells the colours apart.
  private static final List<String> STROKES =
      List.of(
          "stroke='#777777' stroke-width='2'",
          "stroke='#E69F00' stroke-width='2'",
          "stroke='#0072B2' stroke-width='2' stroke-dasharray='6 3'",
          "stroke='#009E73' stroke-width='2.5' stroke-dasharray='2 2'");

  private final StringBuilder svg = new StringBuilder();

  private Plot() {}

  /** The first series has the first row's first cell, and the legend the one below it. */
  static String of(List<Series> all) {
    Plot plot = new Plot();
    plot.add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d'"
            + " font-family='sans-serif' font-size='11' fill='#222222'>",
        COLUMNS * CELL_WIDTH, 2 * CELL_HEIGHT);
    plot.add("<title>Open candidates against examples seen, at each level of inference</title>");
    plot.add("<rect width='100%%' height='100%%' fill='white'/>");
    for (int i = 0; i < all.size(); i++) {
      plot.enter(i < COLUMNS ? i : i + 1);
      plot.panel(all.get(i));
      plot.add("</g>");
    }
    plot.enter(COLUMNS);
    plot.legend(all.get(0).runs().size());
    plot.add("</g>");
    plot.add("</svg>");
    return plot.svg.toString();
  }

  private void enter(int cell) {
    add(
        "<g transform='translate(%d %d)'>",
        cell % COLUMNS * CELL_WIDTH + 38, cell / COLUMNS * CELL_HEIGHT + 30);
  }

  private void panel(Series series) {
    add("<text y='-10' font-size='13' font-weight='bold'>%s</text>", series.pattern().title());
    for (int open = 0; open <= MOST_OPEN; open += OPEN_TICK) {
      add("<path d='M0 %.1fH%d' stroke='#DDDDDD'/>", y(open), WIDTH);
      add("<text x='-6' y='%.1f' text-anchor='end'>%d</text>", y(open) + 4, open);
    }
    for (int examples : EXAMPLE_TICKS) {
      add(
          "<text x='%.1f' y='%d' text-anchor='middle'>%d</text>",
          x(examples), HEIGHT + 16, examples);
    }
    for (Inference level : Inference.values()) {
      StringJoiner points = new StringJoiner(" ");
      for (int i = 0; i < Run.CHECKPOINTS.size(); i++) {
        int checkpoint = i;
        double open = series.mean(level, result -> result.curve().get(checkpoint));
        points.add(String.format(Locale.ROOT, "%.1f,%.1f", x(Run.CHECKPOINTS.get(i)), y(open)));
      }
      add("<polyline points='%s' fill='none' %s/>", points, STROKES.get(level.ordinal()));
    }
  }

  private void legend(int runs) {
    add("<text y='10' font-size='13'>Open candidates (up) against</text>");
    add("<text y='28' font-size='13'>examples seen (across),</text>");
    add("<text y='46' font-size='13'>mean of %d runs</text>", runs);
    for (Inference level : Inference.values()) {
      int y = 76 + 22 * level.ordinal();
      add("<path d='M0 %dh36' %s/>", y, STROKES.get(level.ordinal()));
      add("<text x='44' y='%d' font-size='13'>%s</text>", y + 4, level.word());
    }
  }

  private static double x(int examples) {
    double first = Run.CHECKPOINTS.get(0);
    return WIDTH * Math.log(examples / first) / Math.log(Run.MAX_EXAMPLES / first);
  }

  private static double y(double open) {
    return HEIGHT * (1 - open / MOST_OPEN);
  }

  private void add(String format, Object... arguments) {
    svg.append(String.format(Locale.ROOT, format, arguments)).append('\n');
  }
}
