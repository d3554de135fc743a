package dev.acq.ui;

import dev.acq.core.Cancellation;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;
import org.jspecify.annotations.Nullable;

/**
 * Works something out in the background and shows it on the UI thread. Each request cancels the one
 * before, so only the latest result is ever shown. Call it on the UI thread.
 */
public final class Latest {
  /** The family of all such jobs. */
  public static final Object FAMILY = new Object();

  /**
   * The delay of a view's long work, which would otherwise take a core from the text's annotations.
   */
  public static final int AFTER_ANNOTATIONS_MILLIS = 50;

  private final Widget owner;
  private final Job job;
  private volatile @Nullable Consumer<IProgressMonitor> request;
  private volatile Object ticket = new Object();

  private Latest(Widget owner, String name, boolean quiet) {
    this.owner = owner;
    job =
        new Job(name) {
          @Override
          protected IStatus run(IProgressMonitor monitor) {
            Consumer<IProgressMonitor> work = request;
            try {
              if (work != null) {
                work.accept(monitor);
              }
              return Status.OK_STATUS;
            } catch (CancellationException e) {
              return Status.CANCEL_STATUS;
            }
          }

          @Override
          public boolean belongsTo(Object family) {
            return FAMILY.equals(family);
          }
        };
    job.setSystem(quiet);
    job.setPriority(Job.SHORT);
    owner.addListener(SWT.Dispose, event -> cancel());
  }

  /** For brief work, which ends with its owner. */
  public static Latest quiet(Widget owner, String name) {
    return new Latest(owner, name, true);
  }

  /** For work that shows in the Progress view, where the user can cancel it. */
  public static Latest withProgress(Widget owner, String name) {
    return new Latest(owner, name, false);
  }

  public <T> void request(int delayMillis, Function<Cancellation, T> work, Consumer<T> show) {
    cancel();
    Object own = ticket;
    request =
        monitor -> {
          monitor.beginTask("", IProgressMonitor.UNKNOWN);
          T result = work.apply(() -> monitor.isCanceled() || !own.equals(ticket));
          UiThread.later(
              owner,
              () -> {
                if (own.equals(ticket)) {
                  show.accept(result);
                }
              });
        };
    job.schedule(delayMillis);
  }

  public void cancel() {
    ticket = new Object();
    request = null;
    job.cancel();
  }
}
