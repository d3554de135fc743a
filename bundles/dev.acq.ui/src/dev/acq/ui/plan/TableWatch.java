package dev.acq.ui.plan;

import dev.acq.ui.UiThread;
import dev.acq.ui.files.OutsideFiles;
import dev.acq.ui.files.WorkspaceFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;

/** Tells when one table changes: in an editor, in the workspace, or outside it. */
final class TableWatch implements IDocumentListener, IResourceChangeListener, IPartListener2 {
  private final Widget owner;
  private final Runnable changed;
  private volatile Optional<Path> file = Optional.empty();
  private Optional<IDocument> buffer = Optional.empty();

  /** The action runs on the UI thread, for as long as the owner lives. */
  TableWatch(Widget owner, IWorkbenchPage page, Runnable changed) {
    this.owner = owner;
    this.changed = changed;
    Consumer<List<Path>> outside =
        files -> file.filter(files::contains).ifPresent(own -> UiThread.later(owner, changed));
    OutsideFiles.onChange(outside);
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(this, IResourceChangeEvent.POST_CHANGE);
    page.addPartListener(this);
    owner.addListener(
        SWT.Dispose,
        event -> {
          page.removePartListener(this);
          OutsideFiles.ignore(outside);
          ResourcesPlugin.getWorkspace().removeResourceChangeListener(this);
          follow(Optional.empty());
        });
  }

  /** Opening a table's editor, or closing it unsaved, counts as a change. */
  private void checkEditor() {
    Optional<IDocument> before = buffer;
    follow(file);
    if (!before.equals(buffer)) {
      UiThread.later(owner, changed);
    }
  }

  void follow(Optional<Path> table) {
    file = table;
    buffer.ifPresent(text -> text.removeDocumentListener(this));
    buffer = table.flatMap(WorkspaceFiles::buffer).map(ITextFileBuffer::getDocument);
    buffer.ifPresent(text -> text.addDocumentListener(this));
  }

  @Override
  public void partOpened(IWorkbenchPartReference part) {
    UiThread.later(owner, this::checkEditor);
  }

  @Override
  public void partClosed(IWorkbenchPartReference part) {
    UiThread.later(owner, this::checkEditor);
  }

  @Override
  public void documentAboutToBeChanged(DocumentEvent event) {}

  @Override
  public void documentChanged(DocumentEvent event) {
    UiThread.later(owner, changed);
  }

  @Override
  public void resourceChanged(IResourceChangeEvent event) {
    if (file.flatMap(WorkspaceFiles::find)
        .map(found -> event.getDelta().findMember(found.getFullPath()))
        .filter(delta -> delta.getFlags() != IResourceDelta.MARKERS)
        .isPresent()) {
      UiThread.later(owner, changed);
    }
  }
}
