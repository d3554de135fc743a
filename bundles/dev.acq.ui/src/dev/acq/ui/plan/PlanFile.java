package dev.acq.ui.plan;

import dev.acq.analysis.output.OutputFile;
import dev.acq.analysis.output.UnwritableException;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.UnreadableException;
import dev.acq.ide.plan.Entries;
import dev.acq.ide.plan.OpenPlan;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.tables.options.TableLimits;
import dev.acq.ui.UiThread;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.files.Editors;
import dev.acq.ui.files.WorkspaceFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.texteditor.ITextEditor;

/** The file behind the plan in sight. Edits to a text go through its editor. */
final class PlanFile {
  private PlanFile() {}

  static Optional<Path> fileIn(IWorkbenchPart part) {
    return Optional.ofNullable(Adapters.adapt(part, ITextEditor.class))
        .filter(editor -> editor.getDocumentProvider() != null)
        .map(Editors::documentOf)
        .flatMap(WorkspaceFiles::pathOf);
  }

  /**
   * Brings the plan's editor to the front, where Save finds it, and leaves the focus where it is.
   * One that is in front is left alone.
   */
  static Optional<ITextEditor> open(OpenPlan plan) {
    Optional<IWorkbenchPart> front = Optional.ofNullable(UiThread.page().getActiveEditor());
    return plan.file()
        .flatMap(
            file ->
                front.flatMap(PlanFile::fileIn).equals(plan.file())
                    ? front.map(part -> Adapters.adapt(part, ITextEditor.class))
                    : openBehindTheView(file));
  }

  /** Opening an editor takes room from a maximised view, which this gives back. */
  private static Optional<ITextEditor> openBehindTheView(Path file) {
    IWorkbenchPage page = UiThread.page();
    IWorkbenchPartReference view = page.findViewReference(PlanView.ID);
    boolean isMaximised = page.getPartState(view) == IWorkbenchPage.STATE_MAXIMIZED;
    if (isMaximised) {
      page.toggleZoom(view);
    }
    Optional<ITextEditor> editor = Editors.open(file, false);
    if (isMaximised) {
      page.toggleZoom(view);
    }
    return editor;
  }

  /**
   * Writes entries into a workbook, or gives the reason why not. In the workspace, the local
   * history keeps the file as it was.
   */
  static Optional<String> save(Path file, OpenPlan plan, Entries entries) {
    try {
      if (!plan.isOf(WorkspaceFiles.SAVED.read(file, TableLimits.MEGABYTES))) {
        return Optional.of("Another program has changed the workbook. Check it, and save again.");
      }
      byte[] edited = plan.workbook(entries);
      Optional<IFile> own = WorkspaceFiles.find(file).filter(IFile::exists);
      if (own.isPresent()) {
        own.get().write(edited, true, false, true, null);
      } else {
        OutputFile.editing(file).write(edited);
      }
      return Optional.empty();
    } catch (InvalidInputException e) {
      return Optional.of("It was not saved: " + e.diagnostics().get(0).message());
    } catch (UnreadableException e) {
      return Optional.of(file.getFileName() + " " + e.reason());
    } catch (CoreException | UnwritableException e) {
      return Optional.of("It was not saved: " + e.getMessage());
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
