package dev.acq.ui.editor;

import static java.util.Objects.requireNonNull;

import dev.acq.ui.UiThread;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;

/** A view of the model in the frontmost editor. It does no work while it is hidden. */
public abstract class FollowingView extends ViewPart {
  private final Runnable changed = this::refreshIfVisible;
  private Optional<AcqEditor> editor = Optional.empty();
  private @Nullable Composite root;

  protected abstract void create(Composite parent);

  /** Called when the view appears, and when the editor, its text or its findings change. */
  protected abstract void refresh();

  /** The parent of the view's widgets. */
  public final Composite control() {
    return requireNonNull(root);
  }

  protected final Optional<AcqEditor> editor() {
    return editor.filter(open -> open.viewer().getTextWidget() != null);
  }

  @Override
  public final void createPartControl(Composite parent) {
    root = parent;
    create(parent);
    IPartListener2 parts =
        new IPartListener2() {
          @Override
          public void partActivated(IWorkbenchPartReference part) {
            UiThread.later(parent, () -> follow(false));
          }

          @Override
          public void partClosed(IWorkbenchPartReference part) {
            partActivated(part);
          }

          @Override
          public void partVisible(IWorkbenchPartReference part) {
            UiThread.later(parent, () -> follow(FollowingView.this.equals(part.getPart(false))));
          }
        };
    IWorkbenchPage page = getSite().getPage();
    page.addPartListener(parts);
    parent.addListener(
        SWT.Dispose,
        event -> {
          page.removePartListener(parts);
          editor.ifPresent(last -> last.model().removeListener(changed));
        });
    UiThread.later(parent, () -> follow(true));
  }

  /** Stays with a model while another kind of file, such as one of its tables, is in front. */
  private void follow(boolean appeared) {
    Optional<AcqEditor> front =
        AcqEditor.of(getSite().getPage().getActiveEditor())
            .or(this::editor)
            .or(this::ofAnotherView)
            .or(this::behind);
    boolean other = !front.equals(editor);
    if (other) {
      editor.ifPresent(last -> last.model().removeListener(changed));
      editor = front;
      editor.ifPresent(next -> next.model().addListener(changed));
    }
    if (other || appeared) {
      refreshIfVisible();
    }
  }

  /** A view that is first shown with a draft in front has seen no model yet. */
  private Optional<AcqEditor> ofAnotherView() {
    return Stream.of(getSite().getPage().getViewReferences())
        .flatMap(
            each ->
                each.getView(false) instanceof FollowingView other
                    ? other.editor().stream()
                    : Stream.empty())
        .findFirst();
  }

  /**
   * After a start with a draft in front, no model has been in front yet. Its own is taken to be the
   * open one in the nearest folder above it.
   */
  private Optional<AcqEditor> behind() {
    IWorkbenchPage page = getSite().getPage();
    IEditorPart front = page.getActiveEditor();
    return Stream.of(page.getEditorReferences())
        .filter(
            each ->
                front != null
                    && each.getName().endsWith(".acq")
                    && front.getTitleToolTip().startsWith(folderOf(each)))
        .max(Comparator.comparingInt(each -> folderOf(each).length()))
        .flatMap(each -> AcqEditor.of(each.getEditor(true)));
  }

  /** The tool tip is its path, which is known without making the editor. */
  private static String folderOf(IEditorReference editor) {
    return editor.getTitleToolTip().replaceFirst("[^/\\\\]*$", "");
  }

  protected final void refreshIfVisible() {
    if (root != null && !root.isDisposed() && getSite().getPage().isPartVisible(this)) {
      refresh();
    }
  }
}
