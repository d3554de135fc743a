package dev.acq.ui.edits;

import dev.acq.core.source.UnreadableException;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.Sentences;
import dev.acq.ui.files.Editors;
import dev.acq.ui.files.WorkspaceFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.DocumentChange;
import org.eclipse.ltk.core.refactoring.TextChange;
import org.eclipse.ltk.core.refactoring.TextFileChange;

/** Turns edits of several files into the changes of a refactoring. */
final class TextChanges {
  private TextChanges() {}

  /** Adds them to a change, or gives the reason why not all of them can be made. */
  static Optional<String> add(Outcome outcome, CompositeChange change) throws CoreException {
    if (outcome instanceof Outcome.Refusal refusal) {
      return Optional.of(Sentences.plain(refusal.reason()));
    }
    for (Map.Entry<Path, List<Edit>> edited : ((Outcome.Change) outcome).edits().entrySet()) {
      Path file = edited.getKey();
      Optional<TextChange> text = changeOf(file);
      if (text.isEmpty()) {
        return Optional.of(
            file + " must change too, and is outside the workspace. Open it, then try again.");
      }
      if (!isReadAs(file, text.get().getCurrentContent(null))) {
        return Optional.of(
            "Eclipse reads "
                + file.getFileName()
                + " differently. Refresh it, and set its encoding to UTF-8.");
      }
      text.get().setEdit(Editors.textEdit(edited.getValue()));
      change.add(text.get());
    }
    return Optional.empty();
  }

  private static boolean isReadAs(Path file, String text) {
    try {
      return WorkspaceFiles.EDITED.read(file, Integer.MAX_VALUE).equals(text);
    } catch (UnreadableException e) {
      return false;
    }
  }

  private static Optional<TextChange> changeOf(Path file) {
    String name = String.valueOf(file.getFileName());
    return WorkspaceFiles.find(file)
        .filter(IFile::exists)
        .<TextChange>map(found -> new TextFileChange(name, found))
        .or(
            () ->
                WorkspaceFiles.buffer(file)
                    .map(buffer -> new DocumentChange(name, buffer.getDocument())));
  }
}
