package dev.acq.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "lern a.acq|acq learn",
        "learn|MODEL",
        "learn a.acq --jsn|--json",
        "learn a.acq --budget many|many",
        "learn a.acq|a.acq:1:1: error: ",
        "check .|no .acq file"
      })
  void wrongUsageSaysWhatIsWrong(String arguments, String expected) {
    Run run = Run.in(folder, arguments.split(" "));
    assertEquals(ExitStatus.INVALID, run.status());
    assertEquals("", run.out());
    assertTrue(run.err().contains(expected), run.err());
  }

  @Test
  void withNoCommandItListsThem() {
    Run run = Run.in(folder);
    assertEquals(ExitStatus.INVALID, run.status());
    assertTrue(run.err().contains("classify"));
  }

  @Test
  void outputThatIsLostIsAFailure() {
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            throw new IOException("No space left on device");
          }
        };
    var err = new ByteArrayOutputStream();
    assertEquals(
        ExitStatus.INVALID,
        Main.run(
            Terminal.of(InputStream.nullInputStream(), full, err, folder, false), "--version"));
    assertTrue(err.toString(StandardCharsets.UTF_8).contains("cut short"));
  }
}
