package dev.acq.ui.edits;

import dev.acq.ide.rename.Moves;
import dev.acq.ui.files.WorkspaceFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.participants.CheckConditionsContext;
import org.eclipse.ltk.core.refactoring.participants.ISharableParticipant;
import org.eclipse.ltk.core.refactoring.participants.MoveArguments;
import org.eclipse.ltk.core.refactoring.participants.MoveParticipant;
import org.eclipse.ltk.core.refactoring.participants.RefactoringArguments;
import org.eclipse.ltk.core.refactoring.participants.RenameParticipant;
import org.jspecify.annotations.Nullable;

/** Keeps the paths of imports and tables right when files or folders are renamed or moved. */
public final class PathUpdate {
  private static final String NAME = "Update the paths in Acq models";

  private final Map<Path, Path> moves = new HashMap<>();
  private @Nullable Change change;

  private PathUpdate() {}

  /** A link moves without its file, and so does a project that is kept outside the workspace. */
  private void add(IResource resource, IContainer parent, String name) {
    Optional<Path> from = WorkspaceFiles.pathOf(resource);
    Optional<Path> folder = WorkspaceFiles.pathOf(parent);
    if (from.isPresent()
        && folder.isPresent()
        && !resource.isLinked()
        && (!(resource instanceof IProject) || folder.get().equals(from.get().getParent()))) {
      moves.put(from.get(), folder.get().resolve(name));
    }
  }

  private RefactoringStatus check() {
    var edits = new CompositeChange(NAME);
    try {
      Optional<String> refusal =
          TextChanges.add(
              Moves.of(moves, WorkspaceFiles.allModels(), WorkspaceFiles.EDITED), edits);
      change = refusal.isEmpty() && edits.getChildren().length > 0 ? edits : null;
      return refusal
          .map(
              reason ->
                  RefactoringStatus.createErrorStatus(
                      "The paths in models will not be updated. " + reason))
          .orElseGet(RefactoringStatus::new);
    } catch (CoreException e) {
      return RefactoringStatus.create(e.getStatus());
    }
  }

  /** Takes part in the renaming of a resource. */
  public static final class OnRename extends RenameParticipant {
    private final PathUpdate update = new PathUpdate();

    @Override
    protected boolean initialize(Object element) {
      var resource = (IResource) element;
      update.add(resource, resource.getParent(), getArguments().getNewName());
      return getArguments().getUpdateReferences();
    }

    @Override
    public String getName() {
      return NAME;
    }

    @Override
    public RefactoringStatus checkConditions(
        IProgressMonitor monitor, CheckConditionsContext context) {
      return update.check();
    }

    @Override
    public @Nullable Change createPreChange(IProgressMonitor monitor) {
      return update.change;
    }

    @Override
    public @Nullable Change createChange(IProgressMonitor monitor) {
      return null;
    }
  }

  /** Takes part in a move, once for all the resources that move together. */
  public static final class OnMove extends MoveParticipant implements ISharableParticipant {
    private final PathUpdate update = new PathUpdate();

    @Override
    protected boolean initialize(Object element) {
      addElement(element, getArguments());
      return getArguments().getUpdateReferences();
    }

    @Override
    public void addElement(Object element, RefactoringArguments arguments) {
      if (element instanceof IResource resource
          && ((MoveArguments) arguments).getDestination() instanceof IContainer folder) {
        update.add(resource, folder, resource.getName());
      }
    }

    @Override
    public String getName() {
      return NAME;
    }

    @Override
    public RefactoringStatus checkConditions(
        IProgressMonitor monitor, CheckConditionsContext context) {
      return update.check();
    }

    @Override
    public @Nullable Change createPreChange(IProgressMonitor monitor) {
      return update.change;
    }

    @Override
    public @Nullable Change createChange(IProgressMonitor monitor) {
      return null;
    }
  }
}
