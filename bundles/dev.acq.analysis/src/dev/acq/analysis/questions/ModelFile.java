package dev.acq.analysis.questions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * A model on disk that gains statements at its end. It writes in place and never touches a byte
 * that it did not add, so links and permissions stay, and so does whatever an editor saves
 * meanwhile.
 */
public final class ModelFile {
  /** Puts bytes at the end of an open file. It may fail after some of them. */
  @FunctionalInterface
  interface Disk {
    void write(FileChannel file, ByteBuffer bytes) throws IOException;
  }

  private final Path path;
  private final Disk disk;

  /** The file's length before each addition that can be taken back, the last first. */
  private final Deque<Integer> earlierLengths = new ArrayDeque<>();

  private byte[] expected;
  private boolean edited;

  public ModelFile(Path path) throws IOException {
    this(path, ModelFile::writeThrough);
  }

  ModelFile(Path path, Disk disk) throws IOException {
    this.path = path;
    this.disk = disk;
    expected = Files.readAllBytes(path);
  }

  private static void writeThrough(FileChannel file, ByteBuffer bytes) throws IOException {
    while (bytes.hasRemaining()) {
      file.write(bytes);
    }
    file.force(false);
  }

  /** Adds all of a statement or nothing, and returns its last line's number. */
  public synchronized int append(String statement) throws IOException {
    refresh();
    String before = new String(expected, UTF_8);
    String appendix = ExampleText.appendix(before, statement);
    byte[] added = appendix.getBytes(UTF_8);
    try (FileChannel file = FileChannel.open(path, StandardOpenOption.APPEND)) {
      long length = file.size();
      try {
        disk.write(file, ByteBuffer.wrap(added));
      } catch (IOException e) {
        file.truncate(length);
        throw e;
      }
    }
    earlierLengths.push(expected.length);
    expected = Arrays.copyOf(expected, expected.length + added.length);
    System.arraycopy(added, 0, expected, expected.length - added.length, added.length);
    return (int) (before + appendix).lines().count();
  }

  /**
   * Takes back the last addition. False if there is none, or if someone else has edited the file
   * since.
   */
  public synchronized boolean undo() throws IOException {
    refresh();
    if (earlierLengths.isEmpty()) {
      return false;
    }
    try (FileChannel file = FileChannel.open(path, StandardOpenOption.WRITE)) {
      file.truncate(earlierLengths.element());
    }
    expected = Arrays.copyOf(expected, earlierLengths.pop());
    return true;
  }

  /** Whether an append or undo since the last call found that someone else had edited the file. */
  public synchronized boolean wasEdited() {
    boolean was = edited;
    edited = false;
    return was;
  }

  private void refresh() throws IOException {
    byte[] present = Files.readAllBytes(path);
    if (!Arrays.equals(present, expected)) {
      expected = present;
      edited = true;
      earlierLengths.clear();
    }
  }
}
