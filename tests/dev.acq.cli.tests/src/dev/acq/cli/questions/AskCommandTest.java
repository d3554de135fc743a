package dev.acq.cli.questions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.analysis.questions.Wording;
import dev.acq.cli.Main;
import dev.acq.cli.Run;
import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The dialogue with a person. */
class AskCommandTest {
  private static final String ONE = "var a, b : 1..2\nlibrary { candidate a <= b } // no line end";
  private static final String MANY = "var x[1..4] : 1..4\nlibrary { relations <=, != }\n";

  @TempDir Path folder;

  private void write(String model) throws IOException {
    Files.writeString(folder.resolve("m.acq"), model);
  }

  private String read() throws IOException {
    return Files.readString(folder.resolve("m.acq"));
  }

  @Test
  void yesToACompleteQuestionIsPositive() throws IOException {
    write(ONE);
    Run run = Run.typing(" Yes\n", folder, "ask", "m.acq");
    assertTrue(run.out().contains(Wording.COMPLETE) && run.out().contains("converged"), run.out());
    assertEquals(ONE + "\n\npositive { a = 2, b = 1 }\n", read());
  }

  @Test
  void yesToAPartialQuestionIsNegative() throws IOException {
    write(ONE);
    Run run = Run.typing("y\n", folder, "ask", "m.acq", "--partial");
    assertTrue(run.out().contains(Wording.PARTIAL), run.out());
    assertEquals(ONE + "\n\nnegative { a = 2, b = 1 }\n", read());
  }

  @Test
  void whyATypingErrorAndTheEndOfInputChangeNothing() throws IOException {
    write(ONE);
    Run run = Run.typing("why\nyep\n\n", folder, "ask", "m.acq");
    assertTrue(run.out().contains("  a <= b\n") && run.out().contains("Type y, n"), run.out());
    assertFalse(run.out().contains("converged"));
    assertEquals(ExitStatus.FINE, run.status());
    assertEquals(ONE, read());
  }

  @Test
  void undoTakesBackAnswersAndAsksTheSameAgain() throws IOException {
    write(MANY);
    Run.typing("n\ny\nq\n", folder, "ask", "m.acq");
    String direct = read();
    write(MANY);
    Run run = Run.typing("y\ns\nu\nu\nu\nn\ny\nq\n", folder, "ask", "m.acq");
    assertTrue(run.out().contains("no answer of this run to take back"), run.out());
    assertEquals(direct, read());
  }

  @Test
  void aSkippedQuestionIsKeptOnceAndReturnsLast() throws IOException {
    write(ONE);
    Run run = Run.typing("s\ns\n", folder, "ask", "m.acq");
    assertTrue(
        run.out().contains("You skipped this one before")
            && run.out().contains("Only skipped questions"),
        run.out());
    assertEquals(ONE + "\n\nunlabelled { a = 2, b = 1 }\n", read());
  }

  @Test
  void stopsAfterTheLimitOrOnceTheAimIsSettled() throws IOException {
    write(MANY);
    assertTrue(
        Run.typing("y\ny\n", folder, "ask", "m.acq", "--limit", "1")
            .out()
            .contains("Saved 1 answer (1 positive, 0 negative) in m.acq. The limit"));
    write(MANY);
    assertTrue(
        Run.typing("y\ny\n", folder, "ask", "m.acq", "--for", "x[1] != x[2]")
            .out()
            .contains("x[1] != x[2] is excluded"));
    assertEquals(ExitStatus.INVALID, Run.in(folder, "ask", "m.acq", "--limit", "-1").status());
  }

  @Test
  void answersThatLeaveNoSolutionAreKeptAndReported() throws IOException {
    write("var a : 1..2\nlibrary { candidate a != k for k in 1..2 }\n");
    Run run = Run.typing("n\nn\n", folder, "ask", "m.acq");
    assertEquals(ExitStatus.FAILED, run.status());
    assertTrue(
        run.err().contains("Saved 2 answers") && run.err().contains("unsatisfiable"), run.err());
  }

  @Test
  void keepsAndHeedsAnEditMadeWhileItWaits() throws IOException {
    write(MANY);
    InputStream editsFirst =
        new ByteArrayInputStream("n\n".getBytes(StandardCharsets.UTF_8)) {
          @Override
          public synchronized int read(byte[] bytes, int offset, int length) {
            try {
              Files.writeString(
                  folder.resolve("m.acq"),
                  "given x[1] == 1 and x[2] == 1 and x[3] == 1 and x[4] == 1\n"
                      + "positive { x = [1, 1, 1, 1] }\n",
                  StandardOpenOption.APPEND);
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
            return super.read(bytes, offset, length);
          }
        };
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Main.run(Terminal.of(editsFirst, out, out, folder, false), "ask", "m.acq");
    assertTrue(
        out.toString(StandardCharsets.UTF_8).contains("converged"),
        () -> out.toString(StandardCharsets.UTF_8));
    assertTrue(read().contains("[1, 1, 1, 1] }\nnegative {"), read());
  }
}
