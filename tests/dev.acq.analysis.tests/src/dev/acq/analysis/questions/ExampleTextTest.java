package dev.acq.analysis.questions;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.core.source.Sources;
import dev.acq.grounder.Grounder;
import dev.acq.language.formatting.Formatter;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ExampleTextTest {
  private static final String MODEL =
      """
      domain Nurse = {ana, 'Jo-Ann', 'O''Brien'}
      var 'positive', rush : bool
      var roster[Nurse, 1..3] : {early, 'not', 'a // b'}
      var cube[1..2, bool, 0..1] : -10..10
      var row[1..5], 'one cell'[1..1] : 1..3
      library { relations != over row }
      """;

  private static Problem ground(String text) {
    Path file = Path.of("m.acq").toAbsolutePath();
    return new Grounder()
        .ground(file, Sources.DISK.overlaid(Map.of(file, text)), Cancellation.NEVER)
        .orThrow()
        .problem();
  }

  @Test
  void whatItWritesIsFormattedAndReadsBackTheSame() {
    Vocabulary vocabulary = ground(MODEL).vocabulary();
    Random random = new Random(1);
    for (int round = 0; round < 40; round++) {
      int[] values = Assignment.blank(vocabulary.size());
      for (int variable = 0; variable < values.length; variable++) {
        Domain domain = vocabulary.domain(variable);
        if (random.nextInt(30) < round) {
          values[variable] = domain.value(random.nextInt(domain.size()));
        }
      }
      String statement = ExampleText.of(Label.NEGATIVE, Assignment.of(values), vocabulary);
      assertEquals(statement + "\n", Formatter.format(statement + "\n"));
      assertEquals(
          Assignment.of(values),
          ground(MODEL + ExampleText.appendix(MODEL, statement)).examples().get(0).values(),
          statement);
    }
  }

  @Test
  void drawsAnArrayAsAGrid() {
    Problem problem =
        ground(
            "var a : 1..2 var g[1..2, 1..2] : 1..10 library { relations != } positive { a = 1, g ="
                + " [[10, _], [3, 4]] }");
    assertEquals(
        """
        positive {
          a = 1,
          g = [
            [10,  _],
            [ 3,  4]
          ]
        }\
        """,
        ExampleText.of(Label.POSITIVE, problem.examples().get(0).values(), problem.vocabulary()));
  }
}
