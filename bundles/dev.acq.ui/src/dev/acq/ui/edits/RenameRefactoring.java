package dev.acq.ui.edits;

import dev.acq.ide.Document;
import dev.acq.ide.rename.Rename;
import dev.acq.ide.text.Outcome;
import dev.acq.ui.files.WorkspaceFiles;
import java.util.concurrent.CancellationException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;

/** Renames in every model and table that uses a name, as one step that can be undone. */
final class RenameRefactoring extends Refactoring {
  private final Document document;
  private final int caret;
  private String newName = "";
  private CompositeChange change = new CompositeChange("Rename");

  RenameRefactoring(Document document, int caret) {
    this.document = document;
    this.caret = caret;
  }

  void setNewName(String name) {
    newName = name;
  }

  @Override
  public String getName() {
    return "Rename";
  }

  @Override
  public RefactoringStatus checkInitialConditions(IProgressMonitor monitor) {
    return new RefactoringStatus();
  }

  @Override
  public RefactoringStatus checkFinalConditions(IProgressMonitor monitor) throws CoreException {
    Outcome outcome;
    try {
      outcome =
          Rename.of(document, caret, newName, WorkspaceFiles.allModels(), monitor::isCanceled);
    } catch (CancellationException e) {
      throw new OperationCanceledException();
    }
    change = new CompositeChange("Rename to " + newName);
    return TextChanges.add(outcome, change)
        .map(RefactoringStatus::createFatalErrorStatus)
        .orElseGet(RefactoringStatus::new);
  }

  @Override
  public Change createChange(IProgressMonitor monitor) {
    return change;
  }
}
