package dev.acq.ui.outline;

import dev.acq.ui.editor.AcqEditor;
import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.jspecify.annotations.Nullable;

/** Gives an outline to the Generic Editors that show a model, and to no others. */
public final class OutlineFactory implements IAdapterFactory {
  @Override
  public <T> @Nullable T getAdapter(Object adaptable, Class<T> type) {
    return adaptable instanceof IWorkbenchPart part
        ? AcqEditor.of(part).map(OutlinePage::new).map(type::cast).orElse(null)
        : null;
  }

  @Override
  public Class<?>[] getAdapterList() {
    return new Class<?>[] {IContentOutlinePage.class};
  }
}
