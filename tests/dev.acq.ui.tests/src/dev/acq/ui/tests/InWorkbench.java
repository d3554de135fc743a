package dev.acq.ui.tests;

import dev.acq.ui.UiThread;
import dev.acq.ui.builder.AcqNature;
import dev.acq.ui.builder.Markers;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a project with the builder, and fails it if anything logs an error. */
abstract class InWorkbench {
  static final String TALKS =
      """
      var keynote, demo, panel : 1..4

      library {
        relations <=, !=, >=
      }

      positive monday { keynote = 1, demo = 2, panel = 4 }
      negative clash { keynote = 1, demo = 3, panel = 3 }
      """;

  final IWorkspace workspace = ResourcesPlugin.getWorkspace();
  final IProject project = workspace.getRoot().getProject("models");

  private final ILogListener log =
      (status, plugin) -> {
        if (status.matches(IStatus.ERROR)) {
          Ui.LOGGED.add(status);
        }
      };

  @BeforeEach
  final void createProject() throws CoreException {
    Ui.LOGGED.clear();
    Platform.addLogListener(log);
    Ui.window().setBounds(0, 0, 1280, 900);
    // Off the window, where it raises no tool tip in a picture.
    Ui.window().getDisplay().setCursorLocation(0, 950);
    project.create(null);
    project.open(null);
    AcqNature.set(project, true, null);
  }

  @AfterEach
  final void deleteProjectsAndCheckTheLog() throws CoreException {
    try {
      UiThread.page().closeAllEditors(false);
      Ui.popups().stream().filter(shell -> !shell.isDisposed()).forEach(Shell::dispose);
      for (IProject each : workspace.getRoot().getProjects()) {
        each.delete(IResource.FORCE, null);
      }
      Ui.settle();
    } finally {
      Platform.removeLogListener(log);
    }
    Ui.failIfLogged();
  }

  final IFile write(String name, String text) throws CoreException {
    IFile file = project.getFile(name);
    file.write(text.getBytes(StandardCharsets.UTF_8), true, false, false, null);
    return file;
  }

  final OpenModel open(String text) throws CoreException {
    return OpenModel.of(write("model.acq", text));
  }

  static List<IMarker> markers(IResource resource, int severity) throws CoreException {
    return Stream.of(resource.findMarkers(Markers.PROBLEM, true, IResource.DEPTH_INFINITE))
        .filter(marker -> marker.getAttribute(IMarker.SEVERITY, -1) == severity)
        .toList();
  }

  /** The error markers, each as {@code file:line: message}. */
  static List<String> errors(IResource resource) throws CoreException {
    return markers(resource, IMarker.SEVERITY_ERROR).stream()
        .map(
            marker ->
                marker.getResource().getName()
                    + ":"
                    + marker.getAttribute(IMarker.LINE_NUMBER, 0)
                    + ": "
                    + marker.getAttribute(IMarker.MESSAGE, ""))
        .toList();
  }
}
