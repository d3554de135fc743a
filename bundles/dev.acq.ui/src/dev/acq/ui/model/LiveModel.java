package dev.acq.ui.model;

import dev.acq.ide.Document;
import dev.acq.ide.findings.Findings;
import dev.acq.ui.UiThread;
import dev.acq.ui.files.WorkspaceFiles;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;
import org.jspecify.annotations.Nullable;

/**
 * The text in an editor, and what was last learned from it. An edit to it, or to a file that it
 * reads, cancels the learning under way and starts anew. Any thread may read it; listeners run on
 * the UI thread.
 */
public final class LiveModel {
  private record Version(int number, Document document) {}

  private final Widget owner;

  private final ListenerList<Runnable> listeners = new ListenerList<>();
  private final AtomicInteger changes = new AtomicInteger();
  private final AtomicBoolean announcing = new AtomicBoolean();
  private final IDocumentListener typing =
      new IDocumentListener() {
        @Override
        public void documentAboutToBeChanged(DocumentEvent event) {
          changes.incrementAndGet();
        }

        @Override
        public void documentChanged(DocumentEvent event) {
          outdate();
        }
      };

  private volatile Path file;
  private volatile IDocument buffer;
  private volatile @Nullable Version version;
  private volatile Findings findings;

  /** Follows a buffer until a widget is disposed. */
  public LiveModel(Widget owner, Path file, IDocument buffer) {
    this.owner = owner;
    this.file = file;
    this.buffer = buffer;
    owner.addListener(SWT.Dispose, event -> close());
    open();
  }

  /** Turns to another buffer, as after Save As or a move. */
  public void follow(Path newFile, IDocument newBuffer) {
    close();
    file = newFile;
    buffer = newBuffer;
    open();
  }

  private void open() {
    findings = Learning.SCHEDULER.findings(file);
    buffer.addDocumentListener(typing);
    outdate();
    Learning.open(this);
  }

  private void close() {
    buffer.removeDocumentListener(typing);
    Learning.close(this);
  }

  public Path file() {
    return file;
  }

  /** The text as it is now: the same object until it, or a file that it reads, changes. */
  public Document document() {
    int number = changes.get();
    Version known = version;
    if (known == null || known.number() != number) {
      known = new Version(number, findings.document().edited(buffer.get(), WorkspaceFiles.EDITED));
      version = known;
    }
    return known.document();
  }

  /** A number that changes whenever {@link #document} does. */
  public int version() {
    return changes.get();
  }

  /** The last findings, which may be of an earlier text. */
  public Findings findings() {
    return findings;
  }

  /** Whether the findings are those of the text as it is now. */
  public boolean isCurrent() {
    return Learning.SCHEDULER.isCurrent(file) && Learning.SCHEDULER.findings(file).equals(findings);
  }

  /** The listener is told when the text has changed, and when findings arrive. */
  public void addListener(Runnable listener) {
    listeners.add(listener);
  }

  public void removeListener(Runnable listener) {
    listeners.remove(listener);
  }

  /** Learns without waiting for a pause in typing, unless the findings are current. */
  public void learnNow() {
    Learning.SCHEDULER.learnNow(file);
  }

  void outdate() {
    changes.incrementAndGet();
    announce();
  }

  /** A formatting run makes thousands of edits in a row, and listeners need hear of them once. */
  void announce() {
    if (!announcing.getAndSet(true)) {
      UiThread.later(
          owner,
          () -> {
            announcing.set(false);
            if (Learning.SCHEDULER.isCurrent(file)) {
              findings = Learning.SCHEDULER.findings(file);
            }
            listeners.forEach(Runnable::run);
          });
    }
  }
}
