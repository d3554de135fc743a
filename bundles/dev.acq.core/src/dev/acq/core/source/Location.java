package dev.acq.core.source;

import java.nio.file.Path;

/**
 * A stretch of a file.
 *
 * @param file absolute and normalised
 * @param line from 1
 * @param column from 1, in chars
 * @param offset from 0, in chars of the text that {@link Sources} gave
 */
public record Location(Path file, int line, int column, int offset, int length) {
  /** For what concerns a file as a whole. */
  public static Location startOf(Path file) {
    return new Location(file, 1, 1, 0, 0);
  }

  public int end() {
    return offset + length;
  }

  /** Whether a caret at this offset touches it. */
  public boolean touches(int caret) {
    return offset <= caret && caret <= end();
  }

  /** As {@code file:line:column}, with the file {@link #shown} from a folder. */
  public String format(Path folder) {
    return shown(file, folder) + ":" + line + ":" + column;
  }

  /** A file relative to a folder if it lies inside, else as it is. */
  public static String shown(Path file, Path folder) {
    return (file.startsWith(folder) && !file.equals(folder) ? folder.relativize(file) : file)
        .toString();
  }
}
