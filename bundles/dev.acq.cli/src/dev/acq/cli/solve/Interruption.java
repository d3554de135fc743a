package dev.acq.cli.solve;

import dev.acq.analysis.solve.Progress;
import dev.acq.cli.common.Terminal;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C into a request to stop, and keeps the process alive until the result is written. */
final class Interruption implements Progress, AutoCloseable {
  private static final int PATIENCE_SECONDS = 20;

  private final Terminal terminal;
  private final CountDownLatch done = new CountDownLatch(1);
  private final Thread hook = new Thread(this::await, "interruption");
  private volatile boolean isSearching;
  private volatile boolean isInterrupted;

  Interruption(Terminal terminal) {
    this.terminal = terminal;
    Runtime.getRuntime().addShutdownHook(hook);
  }

  @Override
  public void report(String activity) {
    terminal.working(activity);
  }

  @Override
  public boolean hasHadEnough() {
    isSearching = true;
    return isInterrupted;
  }

  private void await() {
    isInterrupted = true;
    try {
      if (isSearching && !done.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        terminal.err().println("acq: the solver did not stop in time");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    terminal.out().flush();
    terminal.err().flush();
    done.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException ignored) {
      // The process is ending already.
    }
  }
}
