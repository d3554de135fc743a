package dev.acq.cli.common;

import dev.acq.core.source.Diagnostic;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** All that a command knows of its surroundings, so that tests can run it in their own process. */
public final class Terminal {
  private final ProgressLine progress;
  private final InputStream in;
  private final Output rawOut;
  private final PrintWriter out;
  private final PrintWriter data;
  private final PrintWriter err;
  private final Path folder;
  private final boolean interactive;

  /**
   * @param device what {@code out} is connected to
   */
  public Terminal(
      InputStream in,
      OutputStream out,
      Device device,
      OutputStream err,
      Path folder,
      boolean interactive) {
    this.progress = new ProgressLine(err);
    this.in = new Input(in);
    this.rawOut = new Output(out, device);
    Writer buffer = utf8(rawOut);
    this.out = new PrintWriter(new HarmlessWriter(buffer));
    this.data = device == Device.TERMINAL ? this.out : new PrintWriter(buffer);
    this.err = new PrintWriter(new HarmlessWriter(utf8(new Output(err, Device.TERMINAL))), true);
    this.folder = folder;
    this.interactive = interactive;
  }

  public static Terminal of(
      InputStream in, OutputStream out, OutputStream err, Path folder, boolean interactive) {
    return new Terminal(
        in, out, interactive ? Device.TERMINAL : Device.FILE, err, folder, interactive);
  }

  /** That of this process, which shows progress if standard error is a terminal. */
  // The launchers set jdk.console, with which every Java has a console only at a terminal.
  @SuppressWarnings("SystemConsoleNull")
  public static Terminal ofProcess() {
    boolean console = System.console() != null;
    // Not System.out, which would hide a failure to write.
    var out = new FileOutputStream(FileDescriptor.out);
    Path folder = Path.of("").toAbsolutePath();
    var terminal = new Terminal(System.in, out, Device.of(1, console), System.err, folder, console);
    if (Device.of(2, console) == Device.TERMINAL && !"dumb".equals(System.getenv("TERM"))) {
      terminal.progress.start();
    }
    return terminal;
  }

  private static BufferedWriter utf8(OutputStream stream) {
    return new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8), 1 << 16);
  }

  public InputStream in() {
    return in;
  }

  /**
   * For results that a person reads; control codes are spelled out. It is buffered, and flushed
   * when the command ends.
   */
  public PrintWriter out() {
    return out;
  }

  /**
   * The same stream for results that a program may read, such as tables and models. They reach a
   * file or a pipe unchanged.
   */
  public PrintWriter data() {
    return data;
  }

  /** The bytes under {@link #out}. */
  public OutputStream rawOut() {
    return rawOut;
  }

  /** For remarks and problems; control codes are spelled out. */
  public PrintWriter err() {
    return err;
  }

  /** The working folder, absolute. */
  public Path folder() {
    return folder;
  }

  /** Whether input and output are a terminal. */
  public boolean interactive() {
    return interactive;
  }

  /**
   * Says what the command is doing, such as {@code Learning} or {@code Fold 3 of 10}. A terminal
   * shows it after two seconds without input or output; the empty text shows nothing.
   */
  public void working(String activity) {
    progress.describe(activity);
  }

  /** Flushes, and tells whether output was lost. A pipe's reader that has had enough is no loss. */
  public boolean lostOutput() {
    out.flush();
    return rawOut.failed && rawOut.device != Device.PIPE;
  }

  /** A path as the user typed it, made absolute and normalised. */
  public Path resolve(Path typed) {
    return folder.resolve(typed).normalize();
  }

  /** Prints each as {@code file:line:column: error: message}. */
  public void report(List<Diagnostic> diagnostics) {
    diagnostics.forEach(diagnostic -> err.println(diagnostic.format(folder)));
  }

  /** Waiting for the user is no work. */
  private final class Input extends FilterInputStream {
    Input(InputStream stream) {
      super(stream);
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      progress.pause();
      try {
        return super.read(bytes, offset, length);
      } finally {
        progress.resume(false);
      }
    }
  }

  /** Clears the progress line for whatever may reach the screen, also through a pager. */
  private final class Output extends OutputStream {
    private final OutputStream stream;
    private final Device device;
    private volatile boolean failed;

    Output(OutputStream stream, Device device) {
      this.stream = stream;
      this.device = device;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      boolean visible = device != Device.FILE && length > 0;
      if (visible) {
        progress.pause();
      }
      try {
        stream.write(bytes, offset, length);
      } catch (IOException e) {
        failed = true;
        throw e;
      } finally {
        if (visible) {
          progress.resume(bytes[offset + length - 1] != '\n');
        }
      }
    }

    @Override
    public void flush() throws IOException {
      stream.flush();
    }
  }
}
