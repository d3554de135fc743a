package dev.acq.ui.builder;

import static java.util.Objects.requireNonNull;

import dev.acq.ui.files.WorkspaceFiles;
import dev.acq.ui.preferences.Preference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.ICommand;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IProjectNature;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.jspecify.annotations.Nullable;

/** Marks a project whose models are learned on every save. */
public final class AcqNature implements IProjectNature {
  public static final String ID = "dev.acq.ui.nature";

  private @Nullable IProject project;

  /** Whether a project is open and has this nature. */
  public static boolean isOn(IProject project) {
    try {
      return project.isOpen() && project.hasNature(ID);
    } catch (CoreException closedMeanwhile) {
      return false;
    }
  }

  /** The project of a model, if it lacks this nature and the user wants to be told. */
  public static Optional<IProject> offerFor(Path model) {
    return WorkspaceFiles.find(model)
        .map(IFile::getProject)
        .filter(project -> Preference.OFFER_BUILDER.isOn() && !isOn(project));
  }

  /** Adds this nature to a project or removes it, keeping its other natures. */
  public static void set(IProject project, boolean on, @Nullable IProgressMonitor monitor)
      throws CoreException {
    IProjectDescription description = project.getDescription();
    List<String> natures = new ArrayList<>(List.of(description.getNatureIds()));
    if (natures.contains(ID) != on) {
      natures.remove(ID);
      if (on) {
        natures.add(ID);
      }
      description.setNatureIds(natures.toArray(String[]::new));
      project.setDescription(description, monitor);
    }
  }

  /** Does {@link #set} in the background, because it waits for a running build. */
  public static void setLater(IProject project, boolean on) {
    Job job =
        Job.create(
            "Configuring " + project.getName(),
            (ICoreRunnable) monitor -> set(project, on, monitor));
    // After a double click, the second job would write back a description without the builder.
    job.setRule(project.getWorkspace().getRoot());
    job.schedule();
  }

  @Override
  public void configure() throws CoreException {
    setBuilder(true);
  }

  @Override
  public void deconfigure() throws CoreException {
    setBuilder(false);
    Markers.clear(getProject());
  }

  private void setBuilder(boolean on) throws CoreException {
    IProjectDescription description = getProject().getDescription();
    List<ICommand> commands = new ArrayList<>(List.of(description.getBuildSpec()));
    commands.removeIf(command -> command.getBuilderName().equals(AcqBuilder.ID));
    if (on) {
      ICommand command = description.newCommand();
      command.setBuilderName(AcqBuilder.ID);
      commands.add(command);
    }
    description.setBuildSpec(commands.toArray(ICommand[]::new));
    getProject().setDescription(description, null);
  }

  @Override
  public IProject getProject() {
    return requireNonNull(project);
  }

  @Override
  public void setProject(IProject project) {
    this.project = project;
  }
}
