package dev.acq.ui.builder;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.core.source.UnreadableException;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.scheduling.Analyses;
import dev.acq.language.Limits;
import dev.acq.ui.AcqPlugin;
import dev.acq.ui.files.OutsideFiles;
import dev.acq.ui.files.WorkspaceFiles;
import dev.acq.ui.model.Learning;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.SubMonitor;
import org.jspecify.annotations.Nullable;

/**
 * Learns the models whose text, imports or tables have changed, and marks their problems. It goes
 * by the stamps of the files that each model read, and not by Eclipse's delta: that leaves out
 * other projects, and after a cancelled build there is none.
 */
public final class AcqBuilder extends IncrementalProjectBuilder {
  public static final String ID = "dev.acq.ui.builder";

  static {
    OutsideFiles.onChange(files -> requestBuilds());
  }

  /** A model's problems, and the state of the files that they came from. */
  private record Built(List<Markers.Found> problems, Map<Path, String> stamps) {
    boolean isOutdated() {
      return (Analyses.lacksImporter(problems.stream().map(Markers.Found::diagnostic).toList())
              && !stamps.keySet().containsAll(WorkspaceFiles.allModels()))
          || stamps.entrySet().stream()
              .anyMatch(file -> !WorkspaceFiles.stamp(file.getKey()).equals(file.getValue()));
    }
  }

  private final Map<IFile, Built> built = new LinkedHashMap<>();

  @Override
  protected IProject @Nullable [] build(
      int kind, @Nullable Map<String, String> arguments, IProgressMonitor monitor)
      throws CoreException {
    List<IFile> models = WorkspaceFiles.models(getProject());
    if (built.keySet().retainAll(Set.copyOf(models))
        || models.isEmpty()
        || (kind == FULL_BUILD && !built.isEmpty())) {
      mark();
    }

    // The model that was saved last is the one that the user is waiting for.
    List<IFile> pending =
        models.stream()
            .filter(model -> !built.containsKey(model) || built.get(model).isOutdated())
            .sorted(Comparator.comparingLong(IFile::getLocalTimeStamp).reversed())
            .toList();
    SubMonitor progress = SubMonitor.convert(monitor, pending.size());
    try {
      for (IFile model : pending) {
        progress.subTask("Learning " + model.getName());
        // A save waits for the workspace, which a build holds: the build gives way and runs again.
        built.put(
            model,
            learn(
                WorkspaceFiles.pathOf(model).orElseThrow(),
                () -> progress.isCanceled() || isInterrupted()));

        mark();
        progress.worked(1);
      }
    } catch (CancellationException e) {
      throw new OperationCanceledException();
    }
    return null;
  }

  private void mark() throws CoreException {
    Map<IFile, List<Markers.Found>> problems = new LinkedHashMap<>();
    built.forEach((model, last) -> problems.put(model, last.problems()));
    Markers.update(getProject(), problems);
  }

  @Override
  protected void clean(IProgressMonitor monitor) throws CoreException {
    built
        .keySet()
        .forEach(model -> WorkspaceFiles.pathOf(model).ifPresent(Learning.ANALYSES::forget));
    built.clear();

    Markers.clear(getProject());
  }

  private static Built learn(Path model, Cancellation cancellation) {
    cancellation.check();
    // Stamped before they are read, so that a change during the learning is not missed.
    Map<Path, String> stamps = new ConcurrentHashMap<>();
    Sources stamping =
        (file, megabytes) -> {
          stamps.computeIfAbsent(file, WorkspaceFiles::stamp);
          return WorkspaceFiles.SAVED.read(file, megabytes);
        };
    try {
      Findings findings =
          Learning.ANALYSES.check(
              model, stamping.read(model, Limits.FILE_MEGABYTES), stamping, cancellation);
      findings.files().forEach(file -> stamps.computeIfAbsent(file, WorkspaceFiles::stamp));
      Map<Path, Location> mentions = new HashMap<>(Map.of(model, Location.startOf(model)));
      Function<Path, Location> mention =
          file ->
              findings
                  .mentionOf(file)
                  .map(findings.document()::locate)
                  .orElse(Location.startOf(model));
      return new Built(
          findings.problems().stream()
              .map(
                  problem ->
                      new Markers.Found(
                          problem, mentions.computeIfAbsent(problem.location().file(), mention)))
              .toList(),
          Map.copyOf(stamps));
    } catch (UnreadableException e) {
      return new Built(
          List.of(
              new Markers.Found(
                  Diagnostic.error(Location.startOf(model), model.getFileName() + " " + e.reason()),
                  Location.startOf(model))),
          stamps);
    }
  }

  /** Eclipse builds only after a change in the workspace. */
  private static void requestBuilds() {
    for (IProject project : ResourcesPlugin.getWorkspace().getRoot().getProjects()) {
      try {
        if (AcqNature.isOn(project)) {
          project.touch(null);
        }
      } catch (CoreException e) {
        AcqPlugin.log("Could not ask for a build of " + project.getName(), e);
      }
    }
  }
}
