package dev.acq.ui.search;

import dev.acq.ide.Document;
import dev.acq.ide.navigation.Occurrences;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.editor.EditorHandler;
import org.eclipse.search.ui.NewSearchUI;

/** Searches the models of the workspace for the name at the caret. */
public final class FindReferencesHandler extends EditorHandler {
  @Override
  protected void execute(AcqEditor editor) {
    Document document = editor.model().document();
    int caret = editor.selection().getOffset();
    Occurrences.at(document, caret).stream()
        .findFirst()
        .ifPresentOrElse(
            name ->
                NewSearchUI.runQueryInBackground(
                    new ReferencesQuery(document, caret, name.span().of(document.text()))),
            () -> editor.refuse("Put the caret on a name."));
  }
}
