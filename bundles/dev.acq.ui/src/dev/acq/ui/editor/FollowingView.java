package dev.acq.ui.editor;

import static java.util.Objects.requireNonNull;

import dev.acq.ui.UiThread;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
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
        AcqEditor.of(getSite().getPage().getActiveEditor()).or(this::editor);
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

  protected final void refreshIfVisible() {
    if (root != null && !root.isDisposed() && getSite().getPage().isPartVisible(this)) {
      refresh();
    }
  }
}
