package dev.acq.ui.plan;

import dev.acq.analysis.solve.Progress;
import dev.acq.ide.plan.OpenPlan;
import dev.acq.ide.plan.Proposal;
import dev.acq.ui.Latest;
import dev.acq.ui.UiThread;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Widget;

/** Runs Fill or Mend as a job, and keeps what it proposes until that is applied or dropped. */
final class PlanSearch {
  private final Widget owner;
  private final Latest job;
  private final Consumer<String> activity;
  private final Consumer<Optional<Proposal>> ended;
  private Optional<AtomicBoolean> stopping = Optional.empty();
  private Optional<Proposal> proposal = Optional.empty();

  /**
   * Both run on the UI thread. A search that is cancelled in the Progress view ends with nothing.
   */
  PlanSearch(Widget owner, Consumer<String> activity, Consumer<Optional<Proposal>> ended) {
    this.owner = owner;
    this.activity = activity;
    this.ended = ended;
    job = Latest.withProgress(owner, "Solving a plan");
  }

  boolean isRunning() {
    return stopping.isPresent();
  }

  /** Present while a plan waits to be applied. */
  Optional<Proposal> proposal() {
    return proposal;
  }

  void start(OpenPlan plan, boolean mends, List<String> never) {
    var stop = new AtomicBoolean();
    stopping = Optional.of(stop);
    Progress progress =
        new Progress() {
          @Override
          public void report(String words) {
            whileRunning(stop, () -> activity.accept(words));
          }

          @Override
          public boolean hasHadEnough() {
            return stop.get();
          }
        };
    job.request(
        0,
        cancellation -> {
          try {
            return plan.solve(mends, never, progress, cancellation);
          } catch (CancellationException e) {
            whileRunning(stop, () -> end(Optional.empty()));
            throw e;
          }
        },
        found -> end(Optional.of(found)));
  }

  private void whileRunning(AtomicBoolean search, Runnable action) {
    UiThread.later(owner, () -> stopping.filter(search::equals).ifPresent(running -> action.run()));
  }

  private void end(Optional<Proposal> found) {
    stopping = Optional.empty();
    proposal = found.filter(own -> own.sheet().isPresent());
    ended.accept(found);
  }

  /** Ends it with the best plan so far. */
  void stop() {
    stopping.ifPresent(flag -> flag.set(true));
  }

  /** Ends it without a word, and forgets its proposal. */
  void drop() {
    job.cancel();
    stopping = Optional.empty();
    proposal = Optional.empty();
  }
}
