package dev.acq.cli.common;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a standard stream is connected to. */
public enum Device {
  TERMINAL,
  PIPE,
  FILE;

  private static final int TYPE = 0xF000;
  private static final int FIFO = 0x1000;
  private static final int CHARACTERS = 0x2000;
  private static final int SOCKET = 0xC000;

  /**
   * That of a file descriptor. Java's console tells only whether input and output are both a
   * terminal, which is all that is known on Windows.
   */
  static Device of(int descriptor, boolean console) {
    try {
      int mode = (Integer) Files.getAttribute(Path.of("/dev/fd/" + descriptor), "unix:mode");
      return switch (mode & TYPE) {
        case CHARACTERS -> TERMINAL;
        case FIFO, SOCKET -> PIPE;
        default -> FILE;
      };
    } catch (IOException | UnsupportedOperationException e) {
      return console ? TERMINAL : FILE;
    }
  }
}
