package dev.acq.core.source;

import java.nio.file.Path;
import java.util.Arrays;

/** Turns offsets in a text into lines and columns. A line ends with LF, CRLF or CR. */
public final class Lines {
  private final Path file;
  private final int[] starts;

  public Lines(Path file, String text) {
    this.file = file;
    int[] found = new int[64];
    int count = 1;
    for (int at = 0; at < text.length(); at++) {
      char character = text.charAt(at);
      if (character == '\n' || (character == '\r' && !text.startsWith("\n", at + 1))) {
        found = count == found.length ? Arrays.copyOf(found, 2 * count) : found;
        found[count++] = at + 1;
      }
    }
    starts = Arrays.copyOf(found, count);
  }

  public int count() {
    return starts.length;
  }

  /** The offset at which a line starts; lines count from 1. */
  public int start(int line) {
    return starts[line - 1];
  }

  /** The line of an offset, from 1. */
  public int lineOf(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  public Location locate(int offset, int length) {
    int line = lineOf(offset);
    return new Location(file, line, offset - start(line) + 1, offset, length);
  }
}
