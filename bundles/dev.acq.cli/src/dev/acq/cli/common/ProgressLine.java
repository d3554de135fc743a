package dev.acq.cli.common;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Timer;
import java.util.TimerTask;

/**
 * The line that shows that a command is at work, once it has been silent for two seconds. It gives
 * way to all input and output. Thread-safe.
 */
final class ProgressLine {
  static final int TICKS_PER_SECOND = 4;

  private static final int PATIENCE = 2 * TICKS_PER_SECOND;

  /** A line that wraps cannot be erased. */
  private static final int WIDEST = 70;

  private static final String ERASE = "\r\033[K";

  private final PrintWriter screen;
  private String activity = "Working";
  private int silentTicks;
  private int pauses;
  private boolean shown;
  private boolean withinLine;

  ProgressLine(OutputStream screen) {
    this.screen = new PrintWriter(screen, false, StandardCharsets.UTF_8);
  }

  /** Keeps the line up to date for as long as the process lives. */
  void start() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::pause));
    long period = 1000 / TICKS_PER_SECOND;
    new Timer("progress", true)
        .schedule(
            new TimerTask() {
              @Override
              public void run() {
                tick();
              }
            },
            period,
            period);
  }

  synchronized void describe(String text) {
    int length = Math.min(WIDEST, text.codePointCount(0, text.length()));
    activity = text.substring(0, text.offsetByCodePoints(0, length)).replaceAll("\\p{Cc}", " ");
  }

  synchronized void tick() {
    if (pauses > 0 || ++silentTicks < PATIENCE || withinLine) {
      return;
    }
    if (activity.isEmpty()) {
      erase();
    } else {
      screen.print(ERASE + activity + " (" + silentTicks / TICKS_PER_SECOND + " s)");
      screen.flush();
      shown = true;
    }
  }

  /** Clears the line, and keeps it clear until {@link #resume}. */
  synchronized void pause() {
    pauses++;
    erase();
  }

  /**
   * @param midLine whether the cursor now follows text, such as a prompt, that must stay
   */
  synchronized void resume(boolean midLine) {
    pauses--;
    silentTicks = 0;
    withinLine = midLine;
  }

  private void erase() {
    if (shown) {
      screen.print(ERASE);
      screen.flush();
      shown = false;
    }
  }
}
