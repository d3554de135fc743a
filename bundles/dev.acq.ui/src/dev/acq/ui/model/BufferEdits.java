package dev.acq.ui.model;

import dev.acq.ui.files.WorkspaceFiles;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.IFileBufferListener;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;

/** Reports each file whose unsaved text changes or is discarded, in whatever editor. */
final class BufferEdits implements IFileBufferListener, IDocumentListener {
  private final ITextFileBufferManager buffers = FileBuffers.getTextFileBufferManager();
  private final Consumer<Path> changed;
  private final Consumer<Path> saving;

  /** The second hears of a save before the file is written. */
  BufferEdits(Consumer<Path> changed, Consumer<Path> saving) {
    this.changed = changed;
    this.saving = saving;
  }

  void start() {
    buffers.addFileBufferListener(this);
    open().forEach(this::bufferCreated);
  }

  void stop() {
    buffers.removeFileBufferListener(this);
    open().flatMap(BufferEdits::textOf).forEach(text -> text.removeDocumentListener(this));
  }

  private Stream<IFileBuffer> open() {
    return Stream.concat(
        Stream.of(buffers.getFileBuffers()), Stream.of(buffers.getFileStoreFileBuffers()));
  }

  private static Stream<IDocument> textOf(IFileBuffer buffer) {
    return Stream.ofNullable(buffer instanceof ITextFileBuffer text ? text.getDocument() : null);
  }

  @Override
  public void bufferCreated(IFileBuffer buffer) {
    textOf(buffer).forEach(text -> text.addDocumentListener(this));
  }

  @Override
  public void bufferDisposed(IFileBuffer buffer) {
    if (buffer.isDirty()) {
      WorkspaceFiles.pathOf(buffer).ifPresent(changed);
    }
  }

  @Override
  public void documentChanged(DocumentEvent event) {
    WorkspaceFiles.pathOf(event.getDocument()).ifPresent(changed);
  }

  @Override
  public void documentAboutToBeChanged(DocumentEvent event) {}

  @Override
  public void bufferContentAboutToBeReplaced(IFileBuffer buffer) {}

  @Override
  public void bufferContentReplaced(IFileBuffer buffer) {}

  @Override
  public void stateChanging(IFileBuffer buffer) {
    WorkspaceFiles.pathOf(buffer).ifPresent(saving);
  }

  @Override
  public void dirtyStateChanged(IFileBuffer buffer, boolean dirty) {}

  @Override
  public void stateValidationChanged(IFileBuffer buffer, boolean validated) {}

  @Override
  public void underlyingFileMoved(IFileBuffer buffer, IPath path) {}

  @Override
  public void underlyingFileDeleted(IFileBuffer buffer) {}

  @Override
  public void stateChangeFailed(IFileBuffer buffer) {}
}
