package dev.acq.ui.tests;

import static dev.acq.ui.tests.Ui.waitFor;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.ui.Latest;
import dev.acq.ui.files.Editors;
import dev.acq.ui.learned.LearnedModelView;
import dev.acq.ui.plan.PlanCanvas;
import dev.acq.ui.plan.PlanView;
import dev.acq.ui.wizards.Examples;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Benchmarks, which assert no time, and print what they measured. */
@EnabledIfSystemProperty(named = "acq.benchmark", matches = "true")
class ResponsivenessTest extends InWorkbench {
  private static final int WARM_UP_ROUNDS = 1;
  private static final int ROUNDS = Integer.getInteger("acq.benchmark.lines", 7);

  /** Longer than the pause after which learning starts, so that keys arrive while it runs. */
  private static final Duration BETWEEN_WORDS = Duration.ofMillis(400);

  private static final Duration BETWEEN_KEYS = Duration.ofMillis(60);

  private long longestStall;
  private long longestWork;

  /** Types into a 9x9 Sudoku of 2,000 examples while that is learned, with the views open. */
  @Test
  void typingAndSaving() throws Exception {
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
      // The editor closes the brace, so the last key completes the statement, and changes the text.
      String line =
          "\rnegative { grid[1, 1] = 5, grid[1, " + (round + WARM_UP_ROUNDS) % 8 + " + 2] = ";
      model.caretAt(model.text().length());
      for (char key : line.toCharArray()) {
        timed(() -> model.type(String.valueOf(key)));
        long next = System.nanoTime() + (key == ' ' ? BETWEEN_WORDS : BETWEEN_KEYS).toNanos();
        runUntil(() -> System.nanoTime() > next);
      }
      String fresh = String.format(Locale.ROOT, "%,d negative", 1_001 + round + WARM_UP_ROUNDS);
      timed(() -> model.type("5"));
      long saved =
          untilPainted(
              model.editor().widget(), model::save, () -> model.inline().get(0).endsWith(fresh));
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

  /** Breaks a rule in the ward's draft, grown to 20 nurses, and mends it again. */
  @Test
  void shading(@TempDir Path outside) throws Exception {
    Examples.copyAll(outside);
    Path ward = outside.resolve("ward");
    List<String> july = Files.readAllLines(ward.resolve("july-draft.csv"));
    // Its first row is a trainee's, who may have no night.
    String draft =
        IntStream.rangeClosed(1, 20)
            .mapToObj(row -> july.get(1 + row % (july.size() - 1)).replaceFirst(",", row + ","))
            .collect(Collectors.joining("\n", july.get(0) + "\n", "\n"));
    Editors.open(ward.resolve("ward.acq"));
    OpenModel.active();
    Editors.open(write("july.csv", draft).getLocation().toPath());
    PlanCanvas grid = Ui.first(PlanCanvas.class, Ui.view(PlanView.ID));
    Ui.maximise(PlanView.ID, true);
    waitFor("plan[Cem1,2026-07-01]", grid::spoken);
    List<Long> keys = new ArrayList<>();
    for (int key = -WARM_UP_ROUNDS; key < 3 * ROUNDS; key++) {
      boolean breaks = key % 2 != 0;
      long next = System.nanoTime() + BETWEEN_WORDS.toNanos();
      runUntil(() -> System.nanoTime() > next);
      long shaded =
          untilPainted(
              grid,
              () -> Ui.press(grid, breaks ? 'n' : 'f'),
              () -> grid.spoken().contains("trainee") == breaks);
      if (key >= 0) {
        keys.add(shaded);
      }
    }
    Ui.maximise(PlanView.ID, false);
    Ui.view(LearnedModelView.ID);
    report("From a key in a draft of 20 by 31 to its shading", keys);
  }

  /** The nanoseconds from an action to the end of the first paint that has its result. */
  private long untilPainted(Control control, Runnable action, Callable<Boolean> hasResult)
      throws Exception {
    boolean[] painted = {false};
    Listener paints = event -> painted[0] = true;
    long start = System.nanoTime();
    timed(action);
    control.addListener(SWT.Paint, paints);
    for (boolean ready = false; !(ready && painted[0]); ) {
      ready = hasResult.call();
      painted[0] = false;
      dispatch();
    }
    control.removeListener(SWT.Paint, paints);
    return System.nanoTime() - start;
  }

  private boolean dispatch() throws InterruptedException {
    Ui.failIfLogged();
    boolean[] busy = {false};
    timed(() -> busy[0] = Display.getCurrent().readAndDispatch());
    if (!busy[0]) {
      Thread.sleep(1);
    }
    return busy[0];
  }

  private void runUntil(Callable<Boolean> done) throws Exception {
    boolean busy = true;
    while (busy || !done.call()) {
      busy = dispatch();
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
        "%s: median %d ms, worst %d ms, of %d%n",
        measure,
        sorted.get(sorted.size() / 2),
        sorted.get(sorted.size() - 1),
        sorted.size());
  }
}
