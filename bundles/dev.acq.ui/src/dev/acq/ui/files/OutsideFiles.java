package dev.acq.ui.files;

import dev.acq.ui.AcqPlugin;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;

/** Watches the files outside the workspace that models have read, as Eclipse does not. */
public final class OutsideFiles {
  private static final int POLL_MILLIS = 1_000;

  /** A file is watched from the time it is read until it changes. */
  private static final Map<Path, String> STAMPS = new ConcurrentHashMap<>();

  private static final ListenerList<Consumer<List<Path>>> LISTENERS = new ListenerList<>();

  private static final Job POLLING =
      new Job("Watching files outside the workspace") {
        @Override
        protected IStatus run(IProgressMonitor monitor) {
          List<Path> changed =
              STAMPS.keySet().stream()
                  .filter(file -> !WorkspaceFiles.stamp(file).equals(STAMPS.get(file)))
                  .toList();
          if (!changed.isEmpty()) {
            changed.forEach(STAMPS::remove);
            LISTENERS.forEach(listener -> listener.accept(changed));
          }
          if (!STAMPS.isEmpty() && !monitor.isCanceled()) {
            schedule(POLL_MILLIS);
          }
          return Status.OK_STATUS;
        }

        @Override
        public boolean belongsTo(Object family) {
          return AcqPlugin.ID.equals(family);
        }
      };

  static {
    POLLING.setSystem(true);
  }

  private OutsideFiles() {}

  /** The listener runs in a job, until it is ignored. */
  public static void onChange(Consumer<List<Path>> listener) {
    LISTENERS.add(listener);
  }

  public static void ignore(Consumer<List<Path>> listener) {
    LISTENERS.remove(listener);
  }

  static void aboutToRead(Path file) {
    if (WorkspaceFiles.find(file).isEmpty()
        && STAMPS.putIfAbsent(file, WorkspaceFiles.stamp(file)) == null) {
      POLLING.schedule(POLL_MILLIS);
    }
  }
}
