package dev.acq.ui.editor;

import dev.acq.ui.UiThread;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.jspecify.annotations.Nullable;

/**
 * A feature that starts once its editor is built. It poses as a reconciler, the Generic Editor's
 * only hook for that, and thereby also takes the place of the default folding or highlighting.
 */
public abstract class EditorFeature implements IReconciler {
  protected abstract void start(AcqEditor editor);

  @Override
  public final void install(ITextViewer viewer) {
    UiThread.later(viewer.getTextWidget(), () -> AcqEditor.of(viewer).ifPresent(this::start));
  }

  /** Features end with the editor's widget. */
  @Override
  public final void uninstall() {}

  @Override
  public final @Nullable IReconcilingStrategy getReconcilingStrategy(String contentType) {
    return null;
  }
}
