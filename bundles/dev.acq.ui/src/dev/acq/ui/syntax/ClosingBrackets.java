package dev.acq.ui.syntax;

import dev.acq.ui.AcqPlugin;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.files.Editors;
import dev.acq.ui.preferences.Preference;
import java.util.ArrayDeque;
import java.util.Deque;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.Position;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.VerifyEvent;
import org.jspecify.annotations.Nullable;

/**
 * Closes a bracket as it is opened. Typing the closer then steps over the one that was added, and
 * deleting the opener takes it away.
 */
public final class ClosingBrackets {
  private static final String OPENERS = "([{";
  private static final String CLOSERS = ")]}";

  /** The closers that were added and not yet typed, the innermost first. */
  private final Deque<Position> added = new ArrayDeque<>();

  private final AcqEditor editor;

  private ClosingBrackets(AcqEditor editor) {
    this.editor = editor;
  }

  public static void install(AcqEditor editor) {
    var brackets = new ClosingBrackets(editor);
    editor.viewer().prependVerifyKeyListener(brackets::pressed);
  }

  private void pressed(VerifyEvent key) {
    if (!Preference.CLOSE_BRACKETS.isOn()
        || !editor.viewer().isEditable()
        || editor.widget().getBlockSelection()
        || editor.widget().getSelectionRanges().length > 2
        || editor.selection().getLength() > 0) {
      return;
    }
    IDocument text = editor.buffer();
    int caret = editor.selection().getOffset();
    try {
      if (OPENERS.indexOf(key.character) >= 0) {
        key.doit &= !open(text, caret, key.character);
      } else if (CLOSERS.indexOf(key.character) >= 0) {
        key.doit &= !stepOver(text, caret, key.character);
      } else if (key.character == SWT.BS) {
        key.doit &= !deletePair(text, caret);
      }
    } catch (BadLocationException e) {
      AcqPlugin.log("Could not close the bracket", e);
    }
  }

  /** Before other text, the bracket is more likely meant to go around that. */
  private boolean open(IDocument text, int caret, char opener) throws BadLocationException {
    char next = caret < text.getLength() ? text.getChar(caret) : ' ';
    // The end of a line comment counts as code, so the character before is asked too.
    if (!Partitions.isCode(text, caret)
        || (caret > 0 && !Partitions.isCodeCharacter(text, caret - 1))
        || !(Character.isWhitespace(next) || (CLOSERS + ",").indexOf(next) >= 0)
        || !Editors.isWritable(editor.part())) {
      return false;
    }
    text.replace(caret, 0, "" + opener + CLOSERS.charAt(OPENERS.indexOf(opener)));
    var closer = new Position(caret + 1, 1);
    text.addPosition(closer);
    added.push(closer);
    editor.viewer().setSelectedRange(caret + 1, 0);
    return true;
  }

  /** Blanks that were typed before the closer's own line go. */
  private boolean stepOver(IDocument text, int caret, char typed) throws BadLocationException {
    Position closer = innermost(text, caret);
    if (closer == null
        || text.getChar(closer.offset) != typed
        || !text.get(caret, closer.offset - caret).isBlank()) {
      return false;
    }
    int line = text.getLineInformationOfOffset(caret).getOffset();
    if (text.getLineOfOffset(closer.offset) > text.getLineOfOffset(caret)
        && text.get(line, caret - line).isBlank()) {
      text.replace(line, text.getLineInformationOfOffset(closer.offset).getOffset() - line, "");
    }
    editor.viewer().setSelectedRange(closer.offset + 1, 0);
    text.removePosition(added.pop());
    return true;
  }

  private boolean deletePair(IDocument text, int caret) throws BadLocationException {
    Position closer = innermost(text, caret);
    if (closer == null
        || closer.offset != caret
        || caret == 0
        || OPENERS.indexOf(text.getChar(caret - 1)) != CLOSERS.indexOf(text.getChar(caret))) {
      return false;
    }
    text.removePosition(added.pop());
    text.replace(caret - 1, 2, "");
    return true;
  }

  /** Forgets the closers that are gone, or that the caret has passed. */
  private @Nullable Position innermost(IDocument text, int caret) {
    while (!added.isEmpty()) {
      Position closer = added.peek();
      if (!closer.isDeleted
          && closer.length == 1
          && closer.offset >= caret
          && closer.offset < text.getLength()) {
        return closer;
      }
      text.removePosition(added.pop());
    }
    return null;
  }
}
