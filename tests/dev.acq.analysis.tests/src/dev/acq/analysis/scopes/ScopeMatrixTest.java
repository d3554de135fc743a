package dev.acq.analysis.scopes;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.analysis.Analyzer;
import dev.acq.analysis.scopes.ScopeMatrix.Mark;
import dev.acq.core.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScopeMatrixTest {
  @Test
  void partsGoToTheirPairsAndWideOnesToTheDiagonal(@TempDir Path folder) throws IOException {
    String model =
        """
        var x[1..5] : 0..3
        given x[1] != x[2]
        library {
          candidate all(x[i] <= x[i + 1] for i in 1..4)
          candidate sum(x) <= 12
          candidate x[1] + x[2] == x[3]
        }
        positive { x = [0, 1, 2, 2, 3] }
        """;
    ScopeMatrix matrix =
        Analyzer.analyze(Files.writeString(folder.resolve("m.acq"), model))
            .scopes(Cancellation.NEVER);
    assertArrayEquals(new int[] {0}, matrix.cell(1, 0).givens().toArray());
    assertArrayEquals(new int[] {0, 2}, matrix.cell(1, 0).candidates().toArray());
    assertArrayEquals(new int[] {1}, matrix.cell(4, 4).candidates().toArray());
    assertEquals(Optional.of(Mark.OPEN), matrix.cell(0, 1).mark());
    assertEquals(Optional.of(Mark.EXCLUDED), matrix.cell(0, 2).mark());
    assertEquals(Optional.empty(), matrix.cell(0, 4).mark());
  }
}
