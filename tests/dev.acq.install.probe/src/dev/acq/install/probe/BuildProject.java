package dev.acq.install.probe;

import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;

/**
 * Builds the workspace's folder "models" as an Acq project and prints its problems. It knows Acq
 * only by the nature's id.
 */
public final class BuildProject implements IApplication {
  @Override
  public Object start(IApplicationContext context) throws CoreException {
    IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("models");
    project.create(null);
    project.open(null);
    IProjectDescription description = project.getDescription();
    description.setNatureIds(new String[] {"dev.acq.ui.nature"});
    project.setDescription(description, null);
    project.build(IncrementalProjectBuilder.FULL_BUILD, null);
    for (IMarker marker : project.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_INFINITE)) {
      String place =
          marker.getResource().getName() + ":" + marker.getAttribute(IMarker.LINE_NUMBER, 0);
      System.out.println(place + ": " + marker.getAttribute(IMarker.MESSAGE, ""));
    }
    ResourcesPlugin.getWorkspace().save(true, null);
    return EXIT_OK;
  }

  @Override
  public void stop() {}
}
