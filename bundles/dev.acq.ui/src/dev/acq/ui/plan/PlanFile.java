package dev.acq.ui.plan;

import dev.acq.ide.plan.OpenPlan;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ui.UiThread;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.files.Editors;
import dev.acq.ui.files.WorkspaceFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.texteditor.ITextEditor;

/** The text behind the plan in sight. Edits go through its editor, which saves and undoes them. */
final class PlanFile {
  private PlanFile() {}

  /** The table that a part edits, if it is one. */
  static Optional<Path> tableIn(IWorkbenchPart part) {
    return fileIn(part).filter(file -> file.toString().matches("(?i).*\\.(csv|tsv|json)"));
  }

  static Optional<Path> fileIn(IWorkbenchPart part) {
    return Optional.ofNullable(Adapters.adapt(part, ITextEditor.class))
        .filter(editor -> editor.getDocumentProvider() != null)
        .map(Editors::documentOf)
        .flatMap(WorkspaceFiles::pathOf);
  }

  /**
   * Brings the plan's editor to the front, where Save finds it, and leaves the focus where it is.
   * One that is in front is left alone, since opening it would shrink a maximised view.
   */
  static Optional<ITextEditor> open(OpenPlan plan) {
    Optional<IWorkbenchPart> front = Optional.ofNullable(UiThread.page().getActiveEditor());
    return plan.file()
        .flatMap(
            file ->
                front.flatMap(PlanFile::fileIn).equals(plan.file())
                    ? front.map(part -> Adapters.adapt(part, ITextEditor.class))
                    : Editors.open(file, false));
  }

  static int columnOf(ITextSelection caret, ITextEditor editor) {
    try {
      return caret.getOffset()
          - Editors.documentOf(editor).getLineInformationOfOffset(caret.getOffset()).getOffset()
          + 1;
    } catch (BadLocationException edited) {
      return 1;
    }
  }

  /** Makes the edits as one undo step, or gives the reason why not. */
  static Optional<String> apply(ITextEditor editor, Outcome outcome) {
    if (outcome instanceof Outcome.Refusal refusal) {
      return Optional.of(refusal.reason());
    }
    List<Edit> edits =
        ((Outcome.Change) outcome).edits().values().stream().flatMap(List::stream).toList();
    if (!Editors.apply(editor, edits)) {
      return Optional.of(editor.getTitle() + " cannot be changed.");
    }
    AcqEditor.of(editor).ifPresent(model -> model.model().learnNow());
    return Optional.empty();
  }

  /** Undoes or redoes, by an operation of {@link ITextOperationTarget}. */
  static void operate(ITextEditor editor, int operation) {
    ITextOperationTarget target = editor.getAdapter(ITextOperationTarget.class);
    if (target.canDoOperation(operation)) {
      target.doOperation(operation);
    }
  }
}
