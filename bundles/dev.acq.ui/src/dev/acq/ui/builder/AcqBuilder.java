package dev.acq.ui.builder;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.core.source.UnreadableException;
import dev.acq.ide.findings.Findings;
import dev.acq.ui.AcqPlugin;
import dev.acq.ui.files.WorkspaceFiles;
import dev.acq.ui.model.Analyses;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.SubMonitor;
import org.jspecify.annotations.Nullable;

/**
 * Learns the models whose text, imports or tables have changed, and marks their problems. It keeps
 * a result only for a model that it finished, so whatever a cancelled build left is done next time.
 */
public final class AcqBuilder extends IncrementalProjectBuilder {
  public static final String ID = "dev.acq.ui.builder";

  /** A model's problems, and the state of the files that they came from. */
  private record Built(List<Diagnostic> problems, Map<Path, String> stamps) {
    /** Stamps catch the changes outside the project, which its delta does not hold. */
    boolean isOutdated(Set<Path> changed) {
      return (!changed.isEmpty() && Analyses.lacksImporter(problems))
          || stamps.entrySet().stream()
              .anyMatch(
                  file ->
                      changed.contains(file.getKey())
                          || !stamp(file.getKey()).equals(file.getValue()));
    }
  }

  private final Map<IFile, Built> built = new LinkedHashMap<>();

  /** The models whose results, though still marked, are of an earlier text. */
  private final Set<IFile> outdated = new HashSet<>();

  @Override
  protected IProject @Nullable [] build(
      int kind, @Nullable Map<String, String> arguments, IProgressMonitor monitor)
      throws CoreException {
    List<IFile> models = WorkspaceFiles.models(getProject());
    IResourceDelta delta = kind == FULL_BUILD ? null : getDelta(getProject());
    Set<Path> changed = delta == null ? Set.of() : WorkspaceFiles.changed(delta);
    if (built.keySet().retainAll(Set.copyOf(models)) || models.isEmpty()) {
      mark();
    }
    outdated.retainAll(built.keySet());
    built.forEach(
        (model, last) -> {
          if (kind == FULL_BUILD || last.isOutdated(changed)) {
            outdated.add(model);
          }
        });
    // The model that was saved last is the one that the user is waiting for.
    List<IFile> pending =
        models.stream()
            .filter(model -> outdated.contains(model) || !built.containsKey(model))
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
        outdated.remove(model);
        mark();
        progress.worked(1);
      }
    } catch (CancellationException e) {
      throw new OperationCanceledException();
    }
    return null;
  }

  private void mark() throws CoreException {
    Map<IFile, List<Diagnostic>> problems = new LinkedHashMap<>();
    built.forEach((model, last) -> problems.put(model, last.problems()));
    Markers.update(getProject(), problems);
  }

  @Override
  protected void clean(IProgressMonitor monitor) throws CoreException {
    built
        .keySet()
        .forEach(
            model ->
                WorkspaceFiles.pathOf(model).ifPresent(AcqPlugin.instance().analyses()::forget));
    built.clear();

    Markers.clear(getProject());
  }

  private static Built learn(Path model, Cancellation cancellation) {
    cancellation.check();
    Map<Path, String> stamps = new HashMap<>(Map.of(model, stamp(model)));
    try {
      Findings findings =
          AcqPlugin.instance()
              .analyses()
              .check(model, WorkspaceFiles.savedModel(model), WorkspaceFiles.SAVED, cancellation);
      findings.files().forEach(file -> stamps.computeIfAbsent(file, AcqBuilder::stamp));
      return new Built(findings.problems(), stamps);
    } catch (UnreadableException e) {
      return new Built(
          List.of(
              Diagnostic.error(Location.startOf(model), model.getFileName() + " " + e.reason())),
          stamps);
    }
  }

  private static String stamp(Path file) {
    return file.toFile().lastModified() + " " + file.toFile().length();
  }
}
