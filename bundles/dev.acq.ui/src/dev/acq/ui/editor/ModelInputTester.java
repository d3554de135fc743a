package dev.acq.ui.editor;

import org.eclipse.core.expressions.PropertyTester;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.IEditorInput;
import org.jspecify.annotations.Nullable;

/** Tells the editor inputs that are models, inside the workspace or not. */
public final class ModelInputTester extends PropertyTester {
  @Override
  public boolean test(
      Object receiver, String property, Object[] arguments, @Nullable Object expected) {
    return receiver instanceof IEditorInput input && isModel(input);
  }

  static boolean isModel(IEditorInput input) {
    return Platform.getContentTypeManager()
        .getContentType("dev.acq.ui.model")
        .isAssociatedWith(input.getName());
  }
}
