package dev.acq.grounder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternsTest {
  @Test
  void aGridSuggestsRowsColumnsBlocksDiagonalsAndNeighbours() {
    assertEquals(
        Stream.of(
                "in each row of",
                "in each column of",
                "among all cells of",
                "in each 1x2 block of",
                "in each 2x1 block of",
                "in each 2x2 block of",
                "in each 2x4 block of",
                "in each 4x2 block of",
                "on each diagonal of",
                "on each antidiagonal of",
                "between neighbours in each row of",
                "between neighbours in each column of",
                "between cells 2 apart in each row of",
                "between cells 2 apart in each column of")
            .map(phrase -> "!= " + phrase + " grid")
            .toList(),
        Texts.titles(
            Texts.model("var grid[1..4, 1..4] : 1..4  library { patterns != over grid }")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          != in each row of g | all(alldifferent(g[r, ..]) for r in 1..4)
          < in each column of g | all(g[i, c] < g[j, c] for c in 1..6, i in 1..4, j in i + 1..4)
          < in each column of g, backwards | all(g[i, c] > g[j, c] for c in 1..6, i in 1..4, j in i + 1..4)
          != in each 2x3 block of g | all(alldifferent(g[r..r + 1, c..c + 2]) for r in {1, 3}, c in {1, 4})
          != among all cells of g | alldifferent(g)
          != on each diagonal of g | all(g[r, c] != g[r + d, c + d] for r in 1..4, c in 1..6, d in 1..min(4 - r, 6 - c))
          < on each antidiagonal of g | all(g[r, c] < g[r + d, c - d] for r in 1..4, c in 1..6, d in 1..min(4 - r, c - 1))
          follows between neighbours in each row of g | all(g[r, c] + 1 == g[r, c + 1] for r in 1..4, c in 1..5)
          < between cells 2 apart in each column of g | all(g[r, c] < g[r + 2, c] for r in 1..2, c in 1..6)
          < between neighbours in v | all(v[i] < v[i + 1] for i in 1..3)
          != in each 2-cell block of v | v[1] != v[2] and v[3] != v[4]
          != in each line along dimension 2 of cube | all(alldifferent(cube[i, .., k]) for i in 1..2, k in 1..2)
          != in each slice across dimension 3 of cube | all(alldifferent(cube[.., .., k]) for k in 1..2)
          """)
  void aNameMeansWhatItSays(String name, String expression) {
    GroundModel model =
        Texts.model(
            "var g[1..4, 1..6], v[1..4], cube[1..2, 1..3, 1..2] : 1..9  relation follows(a, b) = a"
                + " + 1 == b  library { patterns !=, <, follows }");

    assertEquals(name, model.candidate(expression).name());
    assertSame(model.candidate(name), model.candidate(expression));
  }

  @Test
  void aRelationBackwardsIsShownAsItsMirror() {
    GroundModel model = Texts.model("var v[1..3] : 1..3  library { patterns <, > over v }");

    assertEquals(
        "> between neighbours in v",
        model.candidate("< between neighbours in v, backwards").name());
    assertEquals(6, model.problem().candidates().size());
  }

  @Test
  void slicesAreNamedWithTheirBindings() {
    GroundModel model =
        Texts.model(
            "var g[1..2, 1..2] : 1..3  library { patterns != over g[r, ..] for r in 1..2 }");

    assertEquals(
        List.of(
            "!= among all cells of g[r, ..] for r = 1", "!= among all cells of g[r, ..] for r = 2"),
        Texts.titles(model));
  }
}
