package dev.acq.cli.common;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class TerminalTest {
  private static final String CELL = "a\033[2J\rb\tc\r\n";
  private static final String SPELLED = "a\\u001b[2J\\u000db\tc\r\n";

  private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

  private static Terminal terminal(OutputStream out, Device device) {
    return new Terminal(InputStream.nullInputStream(), out, device, out, Path.of("/"), false);
  }

  private String shown() {
    String text = screen.toString(StandardCharsets.UTF_8);
    screen.reset();
    return text;
  }

  @Test
  void onlyDataThatLeavesTheScreenKeepsItsControlCodes() {
    for (Device device : Device.values()) {
      Terminal terminal = terminal(screen, device);
      terminal.err().append(CELL).flush();
      terminal.out().append(CELL).flush();
      assertEquals(SPELLED + SPELLED, shown());
      terminal.data().append(CELL).flush();
      assertEquals(device == Device.TERMINAL ? SPELLED : CELL, shown());
    }
  }

  @Test
  void aClosedPipeIsNoLoss() throws IOException {
    OutputStream closed = OutputStream.nullOutputStream();
    closed.close();
    for (Device device : List.of(Device.PIPE, Device.FILE)) {
      Terminal terminal = terminal(closed, device);
      terminal.data().print("row");
      assertEquals(device == Device.FILE, terminal.lostOutput());
    }
  }

  @Test
  void progressShowsAfterTwoSilentSecondsAndGivesWay() {
    ProgressLine line = new ProgressLine(screen);
    line.describe("Reading a\033b");
    pass(line, 1);
    assertEquals("", shown());
    pass(line, 1);
    assertEquals("\r\033[KReading a b (2 s)", shown());
    line.pause();
    pass(line, 3);
    assertEquals("\r\033[K", shown());
    line.resume(true);
    pass(line, 3);
    assertEquals("", shown());
  }

  private static void pass(ProgressLine line, int seconds) {
    for (int tick = 0; tick < seconds * ProgressLine.TICKS_PER_SECOND; tick++) {
      line.tick();
    }
  }
}
