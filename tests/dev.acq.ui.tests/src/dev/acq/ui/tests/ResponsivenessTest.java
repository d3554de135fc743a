package dev.acq.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.ui.Latest;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * A benchmark, which asserts no time. It types into a 9x9 Sudoku of 2,000 examples while that is
 * being learned, with both views and the outline open, and prints what it measured.
 */
@EnabledIfSystemProperty(named = "acq.benchmark", matches = "true")
class ResponsivenessTest extends InWorkbench {
  private static final int WARM_UP_ROUNDS = 1;
  private static final int ROUNDS = Integer.getInteger("acq.benchmark.lines", 7);

  /** Longer than the pause after which learning starts, so that keys arrive while it runs. */
  private static final Duration BETWEEN_WORDS = Duration.ofMillis(400);

  private static final Duration BETWEEN_KEYS = Duration.ofMillis(60);

  private long longestStall;
  private long longestWork;

  @Test
  void measure() throws Exception {
    OpenModel model = open(Sudoku.model(2_000, "==, !=, <, <=, >, >="));
    model.caretAt(model.text().length());
    model.openCandidates();
    Ui.built();
    List<Long> stalls = new ArrayList<>();
    List<Long> work = new ArrayList<>();
    List<Long> saves = new ArrayList<>();
    for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      longestStall = 0;
      longestWork = 0;
      for (char key :
          ("\rnegative { grid[1, 1] = 5, grid[1, " + (round + WARM_UP_ROUNDS) % 8 + " + 2] = 5 }")
              .toCharArray()) {
        timed(() -> model.type(String.valueOf(key)));
        long next = System.nanoTime() + (key == ' ' ? BETWEEN_WORDS : BETWEEN_KEYS).toNanos();
        runUntil(() -> System.nanoTime() > next || key == '}');
      }

      String fresh = String.format(Locale.ROOT, "%,d negative", 1_001 + round + WARM_UP_ROUNDS);
      long start = System.nanoTime();
      model.save();
      runUntil(() -> model.editor().model().isCurrent() && model.inline().get(0).contains(fresh));
      long saved = System.nanoTime() - start;
      runUntil(() -> Job.getJobManager().find(Latest.FAMILY).length == 0);
      Ui.built();
      if (round >= 0) {
        saves.add(saved);
        stalls.add(longestStall);
        work.add(longestWork);
      }
    }
    assertEquals(List.of(), errors(project));
    report("Longest stall of the UI thread while a line is typed and learned", stalls);
    report("The same, in the thread's processor time", work);
    report("From the last key and save to fresh annotations", saves);
  }

  private void runUntil(Callable<Boolean> done) throws Exception {
    boolean[] busy = {true};
    while (busy[0] || !done.call()) {
      Ui.failIfLogged();
      timed(() -> busy[0] = Display.getCurrent().readAndDispatch());
      if (!busy[0]) {
        Thread.sleep(2);
      }
    }
  }

  private void timed(Runnable event) {
    long start = System.nanoTime();
    long used = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    event.run();
    longestStall = Math.max(longestStall, System.nanoTime() - start);
    longestWork =
        Math.max(longestWork, ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - used);
  }

  private static void report(String measure, List<Long> nanos) {
    List<Long> sorted = nanos.stream().map(each -> each / 1_000_000).sorted().toList();
    System.out.printf(
        Locale.ROOT,
        "%s: median %d ms, worst %d ms, of %d lines%n",
        measure,
        sorted.get(sorted.size() / 2),
        sorted.get(sorted.size() - 1),
        sorted.size());
  }
}
