package dev.acq.analysis.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.analysis.Analyzer;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Problem;
import dev.acq.patterns.listed.ValueSets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ValueSetsTest {
  private static final String MODEL =
      """
      var s : {p, q, r, t, u, v, w}
      var x, y : 1..3
      inference backbone
      library {
        candidate s != a or x != b for a in values(s), b in 1..3
        candidate s == a -> y != b for a in values(s), b in 1..3
        candidate not (x == a and y == b) for a in 1..3, b in 1..3
        candidate s != a -> x < y for a in values(s)
        candidate x == a or y != b for a in 1..3, b in 1..3
      }
      """;

  @Test
  void aJoinedLineSaysJustWhatItsPartsDo(@TempDir Path folder) throws IOException {
    Problem problem = Analyzer.analyze(Files.writeString(folder.resolve("m.acq"), MODEL)).problem();
    Random dice = new Random(1);
    int saved = 0;
    for (int round = 0; round < 40; round++) {
      double share = dice.nextDouble();
      List<Constraint> parts =
          problem.candidates().stream()
              .filter(each -> dice.nextDouble() < share)
              .map(Candidate::constraint)
              .toList();
      List<ValueSets.Joined> lines =
          ValueSets.join(parts.stream().map(Constraint::term).toList(), problem.vocabulary());
      assertEquals(parts.size(), lines.stream().mapToInt(line -> line.positions().size()).sum());
      saved += parts.size() - lines.size();
      for (ValueSets.Joined line : lines) {
        Constraint joined = problem.constraints().of(line.term());
        for (int tuple = 0; tuple < 63; tuple++) {
          int[] values = {
            problem.vocabulary().domain(0).value(tuple / 9), tuple / 3 % 3 + 1, tuple % 3 + 1
          };
          assertEquals(
              line.positions().stream().anyMatch(at -> parts.get(at).isViolatedBy(values)),
              joined.isViolatedBy(values),
              joined.source(problem.vocabulary()));
        }
      }
    }
    assertTrue(saved > 0);
  }
}
