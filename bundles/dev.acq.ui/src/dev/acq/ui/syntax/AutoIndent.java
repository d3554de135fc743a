package dev.acq.ui.syntax;

import dev.acq.ui.AcqPlugin;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DefaultIndentLineAutoEditStrategy;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.TextUtilities;

/** Indents the line after an opening bracket, and lines a closing bracket up with its opener. */
public final class AutoIndent extends DefaultIndentLineAutoEditStrategy {
  private static final String STEP = "  ";

  @Override
  public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
    if (command.length != 0 || command.text == null) {
      return;
    }
    try {
      int lineStart = document.getLineInformationOfOffset(command.offset).getOffset();
      String before = document.get(lineStart, command.offset - lineStart);
      boolean code = Partitions.isCode(document, command.offset);
      if (TextUtilities.equals(document.getLegalLineDelimiters(), command.text) >= 0) {
        super.customizeDocumentCommand(document, command);
        if (code && endsWithOpener(before.stripTrailing())) {
          openBlock(document, command);
        }
      } else if (code && isCloser(command.text) && before.isBlank() && before.endsWith(STEP)) {
        alignCloser(document, command, lineStart);
      }
    } catch (BadLocationException e) {
      AcqPlugin.log("Could not indent the line", e);
    }
  }

  private static void openBlock(IDocument document, DocumentCommand command)
      throws BadLocationException {
    String newLine = command.text;
    command.text += STEP;
    if (command.offset < document.getLength() && isCloser(document.get(command.offset, 1))) {
      command.caretOffset = command.offset + command.text.length();
      command.shiftsCaret = false;
      command.text += newLine;
    }
  }

  private void alignCloser(IDocument document, DocumentCommand command, int lineStart)
      throws BadLocationException {
    int depth = 1;
    for (int at = lineStart - 1; at >= 0; at--) {
      String character = document.get(at, 1);
      int step = isCloser(character) ? 1 : endsWithOpener(character) ? -1 : 0;
      if (step != 0 && Partitions.isCode(document, at)) {
        depth += step;
      }
      if (depth == 0) {
        int start = document.getLineInformationOfOffset(at).getOffset();
        command.text =
            document.get(start, findEndOfWhiteSpace(document, start, at) - start) + command.text;
        command.length = command.offset - lineStart;
        command.offset = lineStart;
        return;
      }
    }
  }

  private static boolean endsWithOpener(String text) {
    return text.endsWith("{") || text.endsWith("[") || text.endsWith("(");
  }

  private static boolean isCloser(String text) {
    return text.equals("}") || text.equals("]") || text.equals(")");
  }
}
