package dev.acq.ui.plan;

import dev.acq.ide.findings.Results;
import dev.acq.ide.plan.PlanChoice;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.files.Editors;
import dev.acq.ui.files.WorkspaceFiles;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;

/** Finds the plan that the user points at. */
final class PlanFinder {
  private PlanFinder() {}

  /** The example at an editor's caret, the table in an editor, or the one selected in a view. */
  static Optional<PlanChoice> in(@Nullable IWorkbenchPart part, Optional<Results> results) {
    if (!(part instanceof ITextEditor text)) {
      return part instanceof IViewPart
              && part.getSite().getSelectionProvider() != null
              && part.getSite().getSelectionProvider().getSelection()
                  instanceof IStructuredSelection selected
              && selected.size() == 1
              && selected.getFirstElement() instanceof IFile file
          ? WorkspaceFiles.pathOf(file)
              .filter(WorkspaceFiles::isTable)
              .map(table -> PlanChoice.InFile.of(table, 1, 1))
          : Optional.empty();
    }
    if (text.getDocumentProvider() == null
        || !(text.getSelectionProvider().getSelection() instanceof ITextSelection caret)) {
      return Optional.empty();
    }
    return PlanFile.fileIn(part)
        .filter(WorkspaceFiles::isTable)
        .<PlanChoice>map(
            file -> PlanChoice.InFile.of(file, caret.getStartLine() + 1, columnOf(caret, text)))
        .or(
            () ->
                AcqEditor.of(part)
                    .flatMap(
                        open ->
                            results
                                .filter(
                                    found -> found.document().file().equals(open.model().file()))
                                .flatMap(
                                    found ->
                                        PlanChoice.at(
                                            open.model().document(), found, caret.getOffset()))));
  }

  /** Lets the user choose a draft, starting beside a model. */
  static Optional<PlanChoice> browse(Shell shell, Path model) {
    var dialog = new FileDialog(shell, SWT.OPEN);
    dialog.setText("Open a Draft");
    dialog.setFilterExtensions("*.csv;*.tsv;*.json;*.xlsx", "*");
    dialog.setFilterNames("Tables", "All files");
    dialog.setFilterPath(String.valueOf(model.getParent()));
    return Optional.ofNullable(dialog.open())
        .map(file -> PlanChoice.InFile.of(Path.of(file), 1, 1));
  }

  private static int columnOf(ITextSelection caret, ITextEditor editor) {
    try {
      return caret.getOffset()
          - Editors.documentOf(editor).getLineInformationOfOffset(caret.getOffset()).getOffset()
          + 1;
    } catch (BadLocationException edited) {
      return 1;
    }
  }
}
