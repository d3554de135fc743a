package dev.acq.ui.fixes;

import dev.acq.core.source.UnreadableException;
import dev.acq.ui.builder.AcqNature;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.files.WorkspaceFiles;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.runtime.NullProgressMonitor;

/** A step that a model's file or project needs, for a link above the first line and for Ctrl+1. */
public record Offer(String label, Runnable action) {
  public static List<Offer> in(AcqEditor editor) {
    return Stream.concat(conversion(editor).stream(), builder(editor).stream()).toList();
  }

  private static Optional<Offer> builder(AcqEditor editor) {
    return AcqNature.offerFor(editor.model().file())
        .map(
            project ->
                new Offer(
                    "Enable the Acq builder for " + project.getName(),
                    () -> AcqNature.setLater(project, true)));
  }

  private static Optional<Offer> conversion(AcqEditor editor) {
    return WorkspaceFiles.buffer(editor.model().file())
        .filter(
            buffer ->
                buffer.getEncoding() != null
                    && !Charset.forName(buffer.getEncoding()).equals(StandardCharsets.UTF_8))
        .filter(buffer -> !isReadable(editor.model().file()))
        .map(
            buffer ->
                new Offer(
                    "Convert from " + buffer.getEncoding() + " to UTF-8, which Acq needs, and save",
                    () -> convert(editor, buffer)));
  }

  /** A buffer keeps naming the encoding that it was read in, even after it is saved in another. */
  private static boolean isReadable(Path model) {
    try {
      WorkspaceFiles.savedModel(model);
      return true;
    } catch (UnreadableException e) {
      return false;
    }
  }

  private static void convert(AcqEditor editor, ITextFileBuffer buffer) {
    // Dirty first, or the change of encoding would read the file again.
    buffer.setDirty(true);
    buffer.setEncoding(null);
    editor.part().doSave(new NullProgressMonitor());
  }
}
