package dev.acq.ui.model;

import dev.acq.ide.Document;
import dev.acq.ide.findings.Findings;
import dev.acq.ui.AcqPlugin;
import dev.acq.ui.Latest;
import dev.acq.ui.UiThread;
import dev.acq.ui.files.WorkspaceFiles;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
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
  private static final int TYPING_PAUSE_MILLIS = 250;
  private static final Set<LiveModel> OPEN = ConcurrentHashMap.newKeySet();

  private record Version(int number, Document document) {}

  private final Widget owner;
  private final Latest learning;
  private final ListenerList<Runnable> listeners = new ListenerList<>();
  private final AtomicInteger changes = new AtomicInteger();
  private final IDocumentListener typing =
      new IDocumentListener() {
        @Override
        public void documentAboutToBeChanged(DocumentEvent event) {
          changes.incrementAndGet();
        }

        @Override
        public void documentChanged(DocumentEvent event) {
          outdate();
          OPEN.forEach(other -> other.inputsChanged(Set.of(file)));
        }
      };

  private volatile Path file;
  private volatile IDocument buffer;
  private volatile @Nullable Version version;
  private volatile Findings findings;
  private volatile boolean current;
  private boolean announcing;

  /** Follows a buffer until a widget is disposed. */
  public LiveModel(Widget owner, Path file, IDocument buffer) {
    this.owner = owner;
    this.file = file;
    this.buffer = buffer;
    findings = Findings.none(new Document(file, "", WorkspaceFiles.EDITED));
    learning = Latest.withProgress(owner, "Learning");
    IResourceChangeListener saves = this::resourcesChanged;
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(saves, IResourceChangeEvent.POST_CHANGE);
    OPEN.add(this);
    owner.addListener(
        SWT.Dispose,
        event -> {
          ResourcesPlugin.getWorkspace().removeResourceChangeListener(saves);
          this.buffer.removeDocumentListener(typing);
          OPEN.remove(this);
          // Its unsaved text goes with it.
          OPEN.forEach(other -> other.inputsChanged(Set.of(this.file)));
        });
    follow(file, buffer);
  }

  /** Turns to another buffer, as after Save As or a move. */
  public void follow(Path newFile, IDocument newBuffer) {
    buffer.removeDocumentListener(typing);
    file = newFile;
    buffer = newBuffer;
    buffer.addDocumentListener(typing);
    findings = Findings.none(new Document(file, "", WorkspaceFiles.EDITED));
    learning.rename("Learning " + file.getFileName());
    outdate();
    learnNow();
  }

  public Path file() {
    return file;
  }

  /** The text as it is now: the same object until it, or a file that it reads, changes. */
  public Document document() {
    int number = changes.get();
    Version known = version;
    if (known == null || known.number() != number) {
      known =
          new Version(
              number,
              known != null && known.document().file().equals(file)
                  ? known.document().edited(buffer.get())
                  : new Document(file, buffer.get(), WorkspaceFiles.EDITED));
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
    return current;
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
    if (!current && !learning.isRunning()) {
      learn(0);
    }
  }

  /** Looks for changes that the workspace does not report: those to files outside it. */
  public void recheck() {
    if (current
        && findings.files().stream()
            .anyMatch(read -> !read.equals(file) && WorkspaceFiles.find(read).isEmpty())) {
      outdate();
      learnNow();
    }
  }

  private void outdate() {
    changes.incrementAndGet();
    current = false;
    learn(TYPING_PAUSE_MILLIS);
    // A formatting run makes thousands of edits in a row, and listeners need hear of them once.
    if (!announcing) {
      announcing = true;
      UiThread.later(
          owner,
          () -> {
            announcing = false;
            listeners.forEach(Runnable::run);
          });
    }
  }

  private void learn(int delayMillis) {
    learning.request(
        delayMillis,
        cancellation ->
            AcqPlugin.instance()
                .analyses()
                .of(file, document().text(), WorkspaceFiles.EDITED, cancellation),
        fresh -> {
          findings = fresh;
          current = true;
          listeners.forEach(Runnable::run);
        });
  }

  private void resourcesChanged(IResourceChangeEvent event) {
    try {
      Set<Path> changed = WorkspaceFiles.changed(event.getDelta());
      if (!changed.isEmpty()) {
        UiThread.later(
            owner,
            () -> {
              inputsChanged(changed);
              if (changed.contains(file)) {
                learnNow();
              }
            });
      }
    } catch (CoreException e) {
      AcqPlugin.log("Could not read a change to the workspace", e);
    }
  }

  /** While learning is under way it is unknown what the text reads, so any other file counts. */
  private void inputsChanged(Set<Path> changed) {
    if (changed.stream()
        .anyMatch(
            other ->
                !other.equals(file)
                    && (!current
                        || Analyses.lacksImporter(findings.problems())
                        || findings.files().contains(other)))) {
      outdate();
    }
  }
}
