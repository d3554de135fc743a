package dev.acq.ui.editor;

import dev.acq.core.source.Location;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Sentences;
import dev.acq.ide.text.Shift;
import dev.acq.ide.text.Span;
import dev.acq.language.Limits;
import dev.acq.ui.files.Editors;
import dev.acq.ui.files.WorkspaceFiles;
import dev.acq.ui.model.LiveModel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextInputListener;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.IEditorStatusLine;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;

/** A Generic Editor that shows a model from a local file. Use it on the UI thread. */
public final class AcqEditor {
  private static final String KEY = AcqEditor.class.getName();

  private final ITextEditor part;
  private final ProjectionViewer viewer;
  private final LiveModel model;

  private AcqEditor(ITextEditor part, ProjectionViewer viewer, Path file) {
    this.part = part;
    this.viewer = viewer;
    model = new LiveModel(widget(), file, buffer());
    widget().setData(KEY, this);

    viewer.addTextInputListener(
        new ITextInputListener() {
          @Override
          public void inputDocumentAboutToBeChanged(
              @Nullable IDocument old, @Nullable IDocument next) {}

          @Override
          public void inputDocumentChanged(@Nullable IDocument old, @Nullable IDocument next) {
            if (next != null) {
              WorkspaceFiles.pathOf(next).ifPresent(moved -> model.follow(moved, next));
            }
          }
        });
  }

  /**
   * The same object each time for one part; empty for any other kind of part, and for a file past
   * the size limit, which is edited as plain text.
   */
  public static Optional<AcqEditor> of(@Nullable IWorkbenchPart part) {
    if (part instanceof ITextEditor editor
        && Editors.GENERIC_EDITOR.equals(editor.getSite().getId())
        && ModelInputTester.isModel(editor.getEditorInput())
        && editor.getAdapter(ITextViewer.class) instanceof ProjectionViewer viewer
        && viewer.getTextWidget() != null
        && viewer.getDocument() != null) {
      return viewer.getTextWidget().getData(KEY) instanceof AcqEditor known
          ? Optional.of(known)
          : WorkspaceFiles.pathOf(viewer.getDocument())
              .filter(file -> viewer.getDocument().getLength() <= Limits.FILE_MEGABYTES * 1_000_000)
              .map(file -> new AcqEditor(editor, viewer, file));
    }
    return Optional.empty();
  }

  /** The editor that a viewer belongs to; empty in a comparison or a preview. */
  public static Optional<AcqEditor> of(ITextViewer viewer) {
    return Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows())
        .flatMap(window -> Stream.of(window.getPages()))
        .flatMap(page -> Stream.of(page.getEditorReferences()))
        .map(reference -> reference.getEditor(false))
        .filter(editor -> editor != null && viewer.equals(editor.getAdapter(ITextViewer.class)))
        .findFirst()
        .flatMap(AcqEditor::of);
  }

  public ITextEditor part() {
    return part;
  }

  public ProjectionViewer viewer() {
    return viewer;
  }

  public StyledText widget() {
    return viewer.getTextWidget();
  }

  public IDocument buffer() {
    return viewer.getDocument();
  }

  public LiveModel model() {
    return model;
  }

  public ITextSelection selection() {
    return (ITextSelection) viewer.getSelection();
  }

  /** Runs an action now, after each edit, and when findings arrive. */
  public void track(Runnable action) {
    model.addListener(action);
    action.run();
  }

  /** Applies edits as one undo step. Returns false if the file is read-only and stays so. */
  public boolean apply(List<Edit> edits) {
    boolean applied = Editors.apply(part, edits);
    model.learnNow();
    return applied;
  }

  /** Shows a place that the last results name, wherever edits have moved it since. */
  public void reveal(Location place, boolean focus) {
    Optional<Span> moved =
        model
            .findings()
            .results()
            .filter(results -> place.file().equals(model.file()))
            .flatMap(
                results ->
                    new Shift(results.document().text(), model.document().text())
                        .follow(Span.of(place)));
    Editors.reveal(moved.map(model.document()::locate).orElse(place), focus);
  }

  /** Says in the status line why something was not done. */
  public void refuse(String reason) {
    part.getAdapter(IEditorStatusLine.class).setMessage(true, Sentences.plain(reason), null);
  }
}
