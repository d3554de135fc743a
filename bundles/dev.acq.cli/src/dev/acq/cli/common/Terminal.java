package dev.acq.cli.common;

import dev.acq.core.source.Diagnostic;
import java.io.BufferedWriter;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/**
 * All that a command knows of its surroundings, so that tests can run it in their own process.
 *
 * @param out for results. It is buffered, and flushed when the command ends
 * @param rawOut the bytes under {@code out}
 * @param err for progress and problems
 * @param folder the working folder, absolute
 * @param interactive whether input and output are a terminal
 */
public record Terminal(
    InputStream in,
    PrintWriter out,
    OutputStream rawOut,
    PrintWriter err,
    Path folder,
    boolean interactive) {

  public static Terminal of(
      InputStream in, OutputStream out, OutputStream err, Path folder, boolean interactive) {
    return new Terminal(
        in, new PrintWriter(utf8(out)), out, new PrintWriter(utf8(err), true), folder, interactive);
  }

  private static BufferedWriter utf8(OutputStream stream) {
    return new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8), 1 << 16);
  }

  /** A path as the user typed it, made absolute and normalised. */
  public Path resolve(Path typed) {
    return folder.resolve(typed).normalize();
  }

  /** Prints each as {@code file:line:column: error: message}. */
  public void report(List<Diagnostic> diagnostics) {
    diagnostics.forEach(diagnostic -> err.println(diagnostic.format(folder)));
  }
}
