package dev.acq.ui.builder;

import static java.util.Objects.requireNonNull;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.core.source.UnreadableException;
import dev.acq.ide.Findings;
import dev.acq.ui.AcqPlugin;
import dev.acq.ui.files.WorkspaceFiles;
import dev.acq.ui.model.Analyses;
import java.nio.file.Path;
import java.util.HashMap;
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

  private final Map<IFile, Built> built = new HashMap<>();
  private boolean marked;

  @Override
  protected IProject @Nullable [] build(
      int kind, @Nullable Map<String, String> arguments, IProgressMonitor monitor)
      throws CoreException {
    List<IFile> models = WorkspaceFiles.models(getProject());
    IResourceDelta delta = kind == FULL_BUILD ? null : getDelta(getProject());
    Set<Path> changed = delta == null ? Set.of() : WorkspaceFiles.changed(delta);
    Set<IFile> present = Set.copyOf(models);
    if (built
        .entrySet()
        .removeIf(
            model ->
                kind == FULL_BUILD
                    || !present.contains(model.getKey())
                    || model.getValue().isOutdated(changed))) {
      marked = false;
    }
    List<IFile> pending = models.stream().filter(model -> !built.containsKey(model)).toList();
    SubMonitor progress = SubMonitor.convert(monitor, pending.size());
    try {
      for (IFile model : pending) {
        marked = false;
        progress.subTask("Learning " + model.getName());
        // A save waits for the workspace, which a build holds: the build gives way and runs again.
        built.put(
            model,
            learn(
                WorkspaceFiles.pathOf(model).orElseThrow(),
                () -> progress.isCanceled() || isInterrupted()));
        progress.worked(1);
      }
    } catch (CancellationException e) {
      throw new OperationCanceledException();
    }
    if (!marked) {
      Map<IFile, List<Diagnostic>> problems = new LinkedHashMap<>();
      models.forEach(model -> problems.put(model, requireNonNull(built.get(model)).problems()));
      Markers.update(getProject(), problems);
      marked = true;
    }
    return null;
  }

  @Override
  protected void clean(IProgressMonitor monitor) throws CoreException {
    built
        .keySet()
        .forEach(
            model ->
                WorkspaceFiles.pathOf(model).ifPresent(AcqPlugin.instance().analyses()::forget));
    built.clear();
    marked = false;
    Markers.clear(getProject());
  }

  private static Built learn(Path model, Cancellation cancellation) {
    cancellation.check();
    Map<Path, String> stamps = new HashMap<>(Map.of(model, stamp(model)));
    try {
      Findings findings =
          AcqPlugin.instance()
              .analyses()
              .of(model, WorkspaceFiles.savedModel(model), WorkspaceFiles.SAVED, cancellation);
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
