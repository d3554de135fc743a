package dev.acq.ui.syntax;

import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Span;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.editor.EditorHandler;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextSelection;

/** Comments the selected lines out, or back in where all of them are comments. */
public final class ToggleCommentHandler extends EditorHandler {
  @Override
  protected void execute(AcqEditor editor) throws BadLocationException {
    IDocument document = editor.buffer();
    ITextSelection selection = editor.selection();
    Map<Integer, String> lines = new LinkedHashMap<>();
    for (int line = selection.getStartLine(); line <= selection.getEndLine(); line++) {
      IRegion region = document.getLineInformation(line);
      String text = document.get(region.getOffset(), region.getLength());
      if (!text.isBlank()) {
        lines.put(region.getOffset(), text);
      }
    }
    boolean commented =
        lines.values().stream().allMatch(line -> line.stripLeading().startsWith("//"));
    int column = lines.values().stream().mapToInt(ToggleCommentHandler::indent).min().orElse(0);
    List<Edit> edits = new ArrayList<>();
    lines.forEach(
        (offset, line) -> {
          int at = indent(line);
          edits.add(
              commented
                  ? new Edit(new Span(offset + at, line.startsWith("// ", at) ? 3 : 2), "")
                  : Edit.insert(offset + column, "// "));
        });
    editor.apply(edits);
  }

  private static int indent(String line) {
    return line.length() - line.stripLeading().length();
  }
}
