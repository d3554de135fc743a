package dev.acq.ui.edits;

import dev.acq.ide.Document;
import dev.acq.ide.formatting.Formatting;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Span;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.editor.EditorHandler;
import java.util.List;
import org.eclipse.jface.text.ITextSelection;

/** Formats the selection, or the whole model if nothing is selected. */
public final class FormatHandler extends EditorHandler {
  @Override
  protected void execute(AcqEditor editor) {
    Document document = editor.model().document();
    ITextSelection selection = editor.selection();
    List<Edit> edits =
        selection.getLength() == 0
            ? Formatting.of(document)
            : Formatting.of(document, new Span(selection.getOffset(), selection.getLength()));
    if (!edits.isEmpty()) {
      editor.apply(edits);
    }
  }
}
