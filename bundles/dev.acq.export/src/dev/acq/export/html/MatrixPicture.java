package dev.acq.export.html;

import dev.acq.analysis.scopes.ScopeMatrix;
import dev.acq.analysis.scopes.ScopeMatrix.Mark;
import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Problem;
import dev.acq.export.program.Comments;
import dev.acq.learner.Learned;
import dev.acq.learner.Status;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws what is known of each pair of variables as an SVG picture. */
final class MatrixPicture {
  /** With more variables than this, a square stands for several. */
  private static final int MOST_SQUARES = 300;

  private static final int MOST_TOOLTIPS = 4_000;
  private static final int TITLES_PER_TOOLTIP = 4;
  private static final int SIDE = 810;
  private static final int LARGEST_SQUARE = 36;
  private static final int LABEL_HEIGHT = 10;
  private static final int LONGEST_LABEL = 24;

  private final Vocabulary vocabulary;
  private final int perSquare;
  private final int squares;
  private final int size;
  private final @Nullable Mark[][] marks;
  private final BitSet withFixed = new BitSet();
  // For the squares on and above the diagonal, the first few constraints that are not excluded.
  private final Map<Integer, Set<String>> titles = new TreeMap<>();

  MatrixPicture(Learned learned, Cancellation cancellation) {
    Problem problem = learned.problem();
    vocabulary = problem.vocabulary();
    perSquare = Math.max(1, (vocabulary.size() + MOST_SQUARES - 1) / MOST_SQUARES);
    squares = (vocabulary.size() + perSquare - 1) / perSquare;
    size = Math.min(LARGEST_SQUARE, SIDE / Math.max(1, squares));
    marks = new Mark[squares][squares];
    for (ScopeMatrix.Cell cell : new ScopeMatrix(learned, cancellation).cells()) {
      cancellation.check();
      mark(cell, learned);
    }
  }

  String html() {
    int longest = IntStream.range(0, squares).map(square -> label(square).length()).max().orElse(0);
    int font = size >= 14 ? 12 : 9;
    int margin = 8 + longest * font * 62 / 100;
    int side = margin + squares * size + 1;
    StringBuilder svg = new StringBuilder("<p class=\"legend\">");
    svg.append("<span><i class=\"open\"></i>open</span><span><i class=\"fixed\"></i>fixed</span>");
    svg.append(
        "<span><i class=\"given\"></i>given</span><span><i class=\"excluded\"></i>all"
            + " excluded</span><span><i></i>no candidate</span></p>\n");
    svg.append(
        "<svg role=\"img\" aria-label=\"Status of each pair of variables\" font-size=\""
            + font
            + "\" width=\""
            + side
            + "\" viewBox=\""
            + -margin
            + " "
            + -margin
            + " "
            + side
            + " "
            + side
            + "\">\n");
    for (Mark mark : Mark.values()) {
      svg.append("<path class=\"" + mark.word() + "\" d=\"" + area(mark) + "\"/>\n");
    }
    svg.append("<path class=\"fixed\" d=\"" + fixedHalves() + "\"/>\n");
    svg.append("<path class=\"lines\" d=\"" + lines() + "\"/>\n");
    for (int square = 0; square < squares; square += (LABEL_HEIGHT + size - 1) / size) {
      int middle = square * size + size / 2;
      String label = Comments.markup(label(square));
      svg.append("<text x=\"-4\" y=\"" + middle + "\" text-anchor=\"end\">" + label + "</text>");
      svg.append(
          "<text x=\"4\" y=\"" + middle + "\" transform=\"rotate(-90)\">" + label + "</text>\n");
    }
    if (titles.size() <= MOST_TOOLTIPS) {
      titles.forEach(
          (square, lines) -> svg.append(tooltips(square / squares, square % squares, lines)));
    }
    String note =
        perSquare > 1
            ? " Each row and column stands for " + perSquare + " variables."
            : titles.size() <= MOST_TOOLTIPS ? " Point at a square to see them." : "";
    return svg.append(
            "</svg>\n"
                + "<p class=\"aside\">A square sums up the constraints that tie two variables; the"
                + " diagonal has those on one, and those on more than "
                + ScopeMatrix.WIDEST_PAIRED_SCOPE
                + "."
                + note
                + "</p>\n")
        .toString();
  }

  private void mark(ScopeMatrix.Cell cell, Learned learned) {
    int row = cell.row() / perSquare;
    int column = cell.column() / perSquare;
    Mark mark = cell.mark().orElseThrow();
    Mark earlier = marks[row][column];
    if (earlier == null || earlier.compareTo(mark) < 0) {
      marks[row][column] = mark;
      marks[column][row] = mark;
    }
    if (cell.count(Mark.FIXED) > 0) {
      withFixed.set(row * squares + column);
      withFixed.set(column * squares + row);
    }
    if (mark != Mark.EXCLUDED && titles.size() <= MOST_TOOLTIPS) {
      Set<String> lines =
          titles.computeIfAbsent(row * squares + column, unused -> new LinkedHashSet<>());
      titles(cell, learned)
          .limit(TITLES_PER_TOOLTIP + 1L)
          .forEach(
              title ->
                  lines.add(
                      lines.size() < TITLES_PER_TOOLTIP ? Comments.shortened(title) : "and more"));
    }
  }

  private Stream<String> titles(ScopeMatrix.Cell cell, Learned learned) {
    Problem problem = learned.problem();
    return Stream.concat(
        cell.givens().mapToObj(id -> "given: " + problem.givens().get(id).title(vocabulary)),
        cell.candidates()
            .filter(id -> learned.status(id) != Status.EXCLUDED)
            .mapToObj(problem.candidates()::get)
            .map(each -> learned.status(each.id()).word() + ": " + each.title(vocabulary)));
  }

  /** One rectangle for each run of squares in a row. */
  private String area(Mark mark) {
    StringBuilder path = new StringBuilder();
    for (int row = 0; row < squares; row++) {
      int start = 0;
      for (int column = 0; column <= squares; column++) {
        if (column == squares || marks[row][column] != mark) {
          int width = (column - start) * size;
          path.append(
              width == 0
                  ? ""
                  : "M"
                      + start * size
                      + " "
                      + row * size
                      + "h"
                      + width
                      + "v"
                      + size
                      + "h-"
                      + width
                      + "z");
          start = column + 1;
        }
      }
    }
    return path.toString();
  }

  /** A triangle on each open square that has something fixed too. */
  private String fixedHalves() {
    return withFixed.stream()
        .filter(square -> marks[square / squares][square % squares] == Mark.OPEN)
        .mapToObj(
            square ->
                "M"
                    + (square % squares) * size
                    + " "
                    + (square / squares) * size
                    + "h"
                    + size
                    + "l-"
                    + size
                    + " "
                    + size
                    + "z")
        .collect(Collectors.joining());
  }

  private String lines() {
    StringBuilder path = new StringBuilder();
    for (int line = 0; line <= squares; line += size < 6 ? squares : 1) {
      path.append(
          "M0 " + line * size + "h" + squares * size + "M" + line * size + " 0v" + squares * size);
    }
    return path.toString();
  }

  private String tooltips(int row, int column, Set<String> lines) {
    String square = "h" + size + "v" + size + "h-" + size + "z";
    String both =
        "M"
            + column * size
            + " "
            + row * size
            + square
            + (row == column ? "" : "M" + row * size + " " + column * size + square);
    return "<path class=\"tip\" d=\""
        + both
        + "\"><title>"
        + lines.stream().map(Comments::markup).collect(Collectors.joining("\n"))
        + "</title></path>\n";
  }

  private String label(int square) {
    String name = vocabulary.variable(square * perSquare).name();
    return name.length() <= LONGEST_LABEL ? name : name.substring(0, LONGEST_LABEL - 1) + "…";
  }
}
