package dev.acq.core.source;

import java.io.File;
import java.nio.file.Path;

/** Converts between a path as a model writes it, which may hold {@code *}, and a {@link Path}. */
public final class WrittenPaths {
  /** Windows allows no {@code *} in a path, so a character for private use stands for it there. */
  private static final char WILDCARD = File.separatorChar == '\\' ? (char) 0xF02A : '*';

  private WrittenPaths() {}

  /**
   * What a path means that is written in a file.
   *
   * @throws java.nio.file.InvalidPathException if it is no path on this system
   */
  public static Path resolve(Path file, String written) {
    return file.resolveSibling(written.replace('*', WILDCARD)).normalize();
  }

  /** With {@code *} for each wildcard, and {@code /} between its names. */
  public static String text(Path path) {
    return path.toString().replace(WILDCARD, '*').replace(File.separatorChar, '/');
  }
}
