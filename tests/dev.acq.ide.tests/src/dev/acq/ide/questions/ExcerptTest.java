package dev.acq.ide.questions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.analysis.questions.Grid;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExcerptTest {
  @Test
  void keepsEveryChangedCellUnderItsHeadingsAndFillsTheRoom() {
    Random random = new Random(2);
    for (int round = 0; round < 500; round++) {
      List<String> rows = names("r", 1 + random.nextInt(15));
      List<String> columns = names("c", 1 + random.nextInt(40));
      Set<String> changed = new HashSet<>();
      for (int count = 1 + random.nextInt(3); count > 0; count--) {
        changed.add(
            rows.get(random.nextInt(rows.size())) + columns.get(random.nextInt(columns.size())));
      }
      Grid whole =
          new Grid(
              "g",
              columns,
              rows,
              rows.stream()
                  .map(
                      row ->
                          columns.stream()
                              .map(
                                  column ->
                                      new Grid.Cell(row + column, changed.contains(row + column)))
                              .toList())
                  .toList());
      // Three cells and the gaps around them take seven lines at most.
      int most = 7 + random.nextInt(10);
      Grid part = Excerpt.of(whole, most, most);

      assertEquals(Math.min(most, rows.size()), part.rows().size());
      assertEquals(Math.min(most, columns.size()), part.columns().size());
      Set<String> shown = new HashSet<>();
      for (int row = 0; row < part.rows().size(); row++) {
        for (int column = 0; column < part.columns().size(); column++) {
          String place = part.rows().get(row) + part.columns().get(column);
          Grid.Cell cell = part.cells().get(row).get(column);
          assertEquals(place.contains(Excerpt.GAP) ? Excerpt.GAP : place, cell.text());
          shown.add(cell.text());
        }
      }
      assertTrue(shown.containsAll(changed));
    }
  }

  private static List<String> names(String prefix, int count) {
    return IntStream.range(0, count).mapToObj(at -> prefix + at).toList();
  }
}
