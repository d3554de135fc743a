package dev.acq.cli.predict;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class TicTacToeTest {
  private static final Path EXAMPLE =
      Path.of("../../language-examples/tic-tac-toe").toAbsolutePath().normalize();

  @Test
  void theTableIsWhatTheGeneratorGives() throws IOException {
    List<String> lines = Files.readAllLines(EXAMPLE.resolve("endgames.csv"));

    assertEquals(Endgames.table().lines().toList(), lines);
    assertEquals(1 + 958, lines.size());
  }

  @Test
  void theTutorialsCasesComeOutRight() {
    Run run = Run.in(EXAMPLE, "predict", "tic-tac-toe.acq");

    assertTrue(run.out().startsWith("diagonal\n  winner = x (>99%)\n    if "), run.out());
    assertTrue(run.out().contains("smudged\n  b2 = o (>99%)\n"), run.out());
  }
}
