package dev.acq.ui.edits;

import dev.acq.ide.Document;
import dev.acq.ide.rename.Rename;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.files.WorkspaceFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.DocumentChange;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.TextChange;
import org.eclipse.ltk.core.refactoring.TextFileChange;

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
    if (outcome instanceof Outcome.Refusal refusal) {
      return RefactoringStatus.createFatalErrorStatus(refusal.reason());
    }
    change = new CompositeChange("Rename to " + newName);
    for (Map.Entry<Path, List<Edit>> edited : ((Outcome.Change) outcome).edits().entrySet()) {
      Path file = edited.getKey();
      Optional<TextChange> text = changeOf(file);
      if (text.isEmpty()) {
        return RefactoringStatus.createFatalErrorStatus(
            file + " uses the name and is outside the workspace. Open it, then rename again.");
      }
      if (!document
          .open(file)
          .map(Document::text)
          .equals(Optional.of(text.get().getCurrentContent(null)))) {
        return RefactoringStatus.createFatalErrorStatus(
            "Eclipse reads "
                + file.getFileName()
                + " differently. Refresh it, and set its encoding to UTF-8.");
      }
      text.get().setEdit(AcqEditor.textEdit(edited.getValue()));
      change.add(text.get());
    }
    return new RefactoringStatus();
  }

  @Override
  public Change createChange(IProgressMonitor monitor) {
    return change;
  }

  private static Optional<TextChange> changeOf(Path file) {
    String name = String.valueOf(file.getFileName());
    return WorkspaceFiles.find(file)
        .filter(IFile::exists)
        .<TextChange>map(found -> new TextFileChange(name, found))
        .or(
            () ->
                WorkspaceFiles.buffer(file)
                    .map(buffer -> new DocumentChange(name, buffer.getDocument())));
  }
}
