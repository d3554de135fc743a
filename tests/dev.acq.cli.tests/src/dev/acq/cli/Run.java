package dev.acq.cli;

import dev.acq.cli.common.ExitStatus;
import dev.acq.cli.common.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * What one run of the command, inside the test's process, gave. Lines end with LF on every system.
 */
public record Run(ExitStatus status, String out, String err) {
  public static Run in(Path folder, String... arguments) {
    return typing("", folder, arguments);
  }

  public static Run typing(String input, Path folder, String... arguments) {
    var in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    ExitStatus status = Main.run(Terminal.of(in, out, err, folder, false), arguments);
    return new Run(status, text(out), text(err));
  }

  private static String text(ByteArrayOutputStream bytes) {
    return bytes.toString(StandardCharsets.UTF_8).replace(System.lineSeparator(), "\n");
  }
}
