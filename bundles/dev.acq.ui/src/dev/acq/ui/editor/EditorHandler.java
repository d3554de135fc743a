package dev.acq.ui.editor;

import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/** A command on the active model editor. */
public abstract class EditorHandler extends AbstractHandler {
  protected abstract void execute(AcqEditor editor) throws BadLocationException;

  @Override
  public final @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    Optional<AcqEditor> editor = AcqEditor.of(HandlerUtil.getActiveEditor(event));
    try {
      if (editor.isPresent()) {
        execute(editor.get());
      }
      return null;
    } catch (BadLocationException e) {
      throw new ExecutionException("The selection is outside the text", e);
    }
  }
}
