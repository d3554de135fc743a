package dev.acq.ui.model;

import dev.acq.core.Cancellation;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.names.Importers;
import dev.acq.ide.scheduling.Analyses;
import dev.acq.ide.scheduling.Scheduler;
import dev.acq.ui.AcqPlugin;
import dev.acq.ui.Latest;
import dev.acq.ui.files.OutsideFiles;
import dev.acq.ui.files.WorkspaceFiles;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;

/** Tells the scheduler of the changes in the workbench, and runs its work as jobs. */
public final class Learning implements Scheduler.Host {
  /** The one cache that the builder and the editors share. Never call it on the UI thread. */
  public static final Analyses ANALYSES =
      new Analyses(
          model ->
              WorkspaceFiles.find(model).isPresent()
                  ? WorkspaceFiles.allModels()
                  : Importers.inFolderOf(model),
          (model, fault) -> AcqPlugin.log("Could not analyse " + model, fault));

  static final Scheduler SCHEDULER = new Scheduler(ANALYSES, new Learning());

  private static final Set<LiveModel> OPEN = ConcurrentHashMap.newKeySet();
  private static final IResourceChangeListener SAVES = Learning::resourcesChanged;
  private static final BufferEdits EDITS =
      new BufferEdits(file -> SCHEDULER.changed(Set.of(file)), SCHEDULER::learnNow);

  static {
    OutsideFiles.onChange(Learning::saved);
  }

  private Learning() {}

  static void open(LiveModel model) {
    if (OPEN.isEmpty()) {
      ResourcesPlugin.getWorkspace()
          .addResourceChangeListener(SAVES, IResourceChangeEvent.POST_CHANGE);
      EDITS.start();
    }
    OPEN.add(model);
    SCHEDULER.open(model.file());
  }

  static void close(LiveModel model) {
    SCHEDULER.close(model.file());
    OPEN.remove(model);
    if (OPEN.isEmpty()) {
      ResourcesPlugin.getWorkspace().removeResourceChangeListener(SAVES);
      EDITS.stop();
    }
  }

  @Override
  public Document document(Path model) {
    return editorsOf(model).findAny().orElseThrow(CancellationException::new).document();
  }

  @Override
  public void start(Path model, Consumer<Cancellation> work) {
    var ran = new AtomicBoolean();
    var job =
        new Job("Learning " + model.getFileName()) {
          @Override
          protected IStatus run(IProgressMonitor monitor) {
            ran.set(true);
            monitor.beginTask("", IProgressMonitor.UNKNOWN);
            work.accept(monitor::isCanceled);
            return Status.OK_STATUS;
          }

          @Override
          public boolean belongsTo(Object family) {
            return Latest.FAMILY.equals(family);
          }
        };
    // The scheduler must also hear of a job that was cancelled before it began.
    job.addJobChangeListener(
        IJobChangeListener.onDone(
            event -> {
              if (!ran.get()) {
                work.accept(() -> true);
              }
            }));
    job.setPriority(Job.SHORT);
    job.schedule();
  }

  @Override
  public void outdated(Path model) {
    editorsOf(model).forEach(LiveModel::outdate);
  }

  @Override
  public void learned(Findings findings) {
    editorsOf(findings.document().file()).forEach(LiveModel::announce);
  }

  private static Stream<LiveModel> editorsOf(Path file) {
    return OPEN.stream().filter(model -> model.file().equals(file));
  }

  private static void resourcesChanged(IResourceChangeEvent event) {
    try {
      saved(WorkspaceFiles.changed(event.getDelta()));
    } catch (CoreException e) {
      AcqPlugin.log("Could not read a change to the workspace", e);
    }
  }

  /** Saving an open model changes nothing that was read, and only ends the wait for a pause. */
  private static void saved(Collection<Path> files) {
    SCHEDULER.changed(files.stream().filter(file -> editorsOf(file).findAny().isEmpty()).toList());
    files.forEach(SCHEDULER::learnNow);
  }
}
