package dev.acq.ui.product;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.acq.ui.UiThread;
import dev.acq.ui.builder.AcqNature;
import dev.acq.ui.files.Editors;
import dev.acq.ui.files.WorkspaceFiles;
import dev.acq.ui.wizards.Examples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.statushandlers.StatusManager;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/**
 * Opens what the launcher names: the file or folder in the property {@code acq.open}, or for a
 * newcomer a copy of the examples, in the folder {@code acq.examples}.
 */
public final class Startup implements IStartup {
  private static final String FIRST_MODEL = "first-steps.acq";

  @Override
  public void earlyStartup() {
    String target = System.getProperty("acq.open", "");
    String examples = System.getProperty("acq.examples", "");
    if (target.isEmpty() && examples.isEmpty()) {
      return;
    }
    boolean empty = ResourcesPlugin.getWorkspace().getRoot().getProjects().length == 0;
    if (empty) {
      UiThread.later(Startup::enlargeWindow);
    }
    if (!target.isEmpty()) {
      open(Path.of(target));
    } else if (empty || !Files.exists(Path.of(examples))) {
      openExamples(Path.of(examples));
    }
  }

  /** A copy that is there already is the user's, and stays as it is. */
  private static void openExamples(Path folder) {
    try {
      if (!Files.exists(folder)) {
        Examples.copyAll(folder);
      }
      open(folder);
    } catch (IOException e) {
      StatusManager.getManager()
          .handle(Status.error("Cannot copy the examples to " + folder, e), StatusManager.SHOW);
    }
  }

  /** The platform's first window is too small for the perspective. Later ones keep their size. */
  private static void enlargeWindow() {
    Shell window = UiThread.page().getWorkbenchWindow().getShell();
    Rectangle screen = window.getMonitor().getClientArea();
    int width = Math.min(1440, screen.width);
    int height = Math.min(960, screen.height);
    window.setBounds(
        screen.x + (screen.width - width) / 2,
        screen.y + (screen.height - height) / 2,
        width,
        height);
  }

  /**
   * Imports a folder, or the folder of a file, as a project and opens the model. A project
   * description that is already there is used as it is.
   */
  public static void open(Path target) {
    Job.create(
            "Opening " + target,
            (ICoreRunnable)
                monitor -> {
                  try {
                    Path real = target.toRealPath();
                    Path folder = Files.isDirectory(real) ? real : requireNonNull(real.getParent());
                    importFolder(folder, monitor);
                    Optional<Path> model =
                        real.equals(folder) ? firstModel(folder) : Optional.of(real);
                    if (model.isPresent()) {
                      Optional<IFile> file = WorkspaceFiles.find(model.get());
                      if (file.isPresent()) {
                        file.get().refreshLocal(IResource.DEPTH_ZERO, monitor);
                      }
                      UiThread.later(
                          () -> {
                            if (!real.equals(folder) || !isEditing(folder)) {
                              show(model.get());
                            }
                          });
                    }
                  } catch (IOException e) {
                    throw new CoreException(Status.error("Cannot read " + target, e));
                  }
                })
        .schedule();
  }

  /** Whether the editor in front, as the last run left it, shows a file of a folder. */
  private static boolean isEditing(Path folder) {
    return Optional.ofNullable(UiThread.page().getActiveEditor())
        .map(editor -> editor.getEditorInput().getAdapter(IFile.class))
        .flatMap(WorkspaceFiles::pathOf)
        .filter(file -> file.startsWith(folder))
        .isPresent();
  }

  private static void show(Path model) {
    IWorkbenchWindow window = UiThread.page().getWorkbenchWindow();
    WorkspaceFiles.find(model)
        .ifPresent(file -> BasicNewResourceWizard.selectAndReveal(file, window));
    Editors.open(model);
  }

  private static Optional<Path> firstModel(Path folder) throws IOException {
    Path first = folder.resolve(FIRST_MODEL);
    if (Files.exists(first)) {
      return Optional.of(first);
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".acq")).sorted().findFirst();
    }
  }

  private static void importFolder(Path folder, IProgressMonitor monitor) throws CoreException {
    IWorkspace workspace = ResourcesPlugin.getWorkspace();
    IPath location = IPath.fromPath(folder);
    for (IProject project : workspace.getRoot().getProjects()) {
      if (project.getLocation() != null && project.getLocation().isPrefixOf(location)) {
        project.open(monitor);
        project.refreshLocal(IResource.DEPTH_INFINITE, monitor);
        return;
      }
    }
    IPath descriptionFile = location.append(IProjectDescription.DESCRIPTION_FILE_NAME);
    boolean described = Files.exists(descriptionFile.toPath());
    IProjectDescription description =
        described
            ? workspace.loadProjectDescription(descriptionFile)
            : workspace.newProjectDescription(requireNonNullElse(location.lastSegment(), "models"));
    IProject project = workspace.getRoot().getProject(description.getName());
    for (int copy = 2; project.exists(); copy++) {
      project = workspace.getRoot().getProject(description.getName() + "-" + copy);
    }
    // A folder that holds the workspace cannot be a project. Its models open as external files.
    if (!Files.isWritable(folder) || !workspace.validateProjectLocation(project, location).isOK()) {
      return;
    }
    description.setLocation(location);
    project.create(description, monitor);
    project.open(monitor);
    if (!described) {
      AcqNature.set(project, true, monitor);
    }
  }
}
