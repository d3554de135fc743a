package dev.acq.ui.files;

import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.ide.text.Edit;
import dev.acq.ui.UiThread;
import java.net.MalformedURLException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.jface.text.RewriteSessionEditProcessor;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.text.edits.TextEdit;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorRegistry;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.statushandlers.StatusManager;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;

/** Opens models and tables in text editors, on the UI thread. */
public final class Editors {
  public static final String GENERIC_EDITOR = "org.eclipse.ui.genericeditor.GenericEditor";

  private Editors() {}

  /** Opens a file and gives its editor the focus. */
  public static Optional<ITextEditor> open(Path file) {
    return open(file, true);
  }

  /**
   * Brings a file's editor to the front. A table opens as text, but a workbook in its own program.
   */
  public static Optional<ITextEditor> open(Path file, boolean focus) {
    IEditorInput input =
        WorkspaceFiles.find(file)
            .filter(IFile::exists)
            .<IEditorInput>map(FileEditorInput::new)
            .orElseGet(() -> new FileStoreEditorInput(WorkspaceFiles.store(file)));
    try {
      IEditorPart part =
          UiThread.page().openEditor(input, editorFor(file), focus, IWorkbenchPage.MATCH_INPUT);
      return Optional.ofNullable(Adapters.adapt(part, ITextEditor.class));
    } catch (PartInitException e) {
      StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW);
      return Optional.empty();
    }
  }

  public static String editorFor(Path file) {
    return Sources.isWorkbook(file) ? IEditorRegistry.SYSTEM_EXTERNAL_EDITOR_ID : GENERIC_EDITOR;
  }

  /** Opens a file and selects a stretch of it. */
  public static void reveal(Location place, boolean focus) {
    open(place.file(), focus)
        .ifPresent(
            editor -> {
              int length = documentOf(editor).getLength();
              int start = Math.min(place.offset(), length);
              editor.selectAndReveal(start, Math.min(place.length(), length - start));
            });
  }

  /** Shows a page in the web browser. */
  public static void browse(URI page) {
    try {
      PlatformUI.getWorkbench().getBrowserSupport().getExternalBrowser().openURL(page.toURL());
    } catch (PartInitException e) {
      StatusManager.getManager()
          .handle(Status.error("No web browser would open " + page, e), StatusManager.SHOW);
    } catch (MalformedURLException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** Asks the user whether a read-only file may be made writable. */
  public static boolean isWritable(ITextEditor part) {
    return !(part instanceof ITextEditorExtension2 checked) || checked.validateEditorInputState();
  }

  /** Applies edits as one undo step. Returns false if the file is read-only and stays so. */
  public static boolean apply(ITextEditor part, List<Edit> edits) {
    if (!isWritable(part)) {
      return false;
    }
    IRewriteTarget target = part.getAdapter(IRewriteTarget.class);
    boolean many = edits.size() > 50;
    target.beginCompoundChange();
    try {
      if (many) {
        target.setRedraw(false);
        new RewriteSessionEditProcessor(documentOf(part), textEdit(edits), TextEdit.NONE)
            .performEdits();
      } else {
        textEdit(edits).apply(documentOf(part), TextEdit.NONE);
      }
    } catch (BadLocationException e) {
      throw new IllegalArgumentException("The edits are not those of this text", e);
    } finally {
      if (many) {
        target.setRedraw(true);
      }
      target.endCompoundChange();
    }
    return true;
  }

  /** Edits in the form that Eclipse applies. */
  public static TextEdit textEdit(List<Edit> edits) {
    var all = new MultiTextEdit();
    edits.forEach(
        edit ->
            all.addChild(new ReplaceEdit(edit.span().offset(), edit.span().length(), edit.text())));
    return all;
  }

  public static IDocument documentOf(ITextEditor editor) {
    return editor.getDocumentProvider().getDocument(editor.getEditorInput());
  }
}
