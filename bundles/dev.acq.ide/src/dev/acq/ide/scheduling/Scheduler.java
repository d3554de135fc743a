package dev.acq.ide.scheduling;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Sources;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Findings;
import dev.acq.tables.options.Wildcards;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the findings of the open models up to date. A change cancels the runs that it outdates, and
 * they start anew once typing pauses. Thread-safe; the host is never called under a lock.
 */
public final class Scheduler {
  private static final long TYPING_PAUSE_MILLISECONDS = 150;

  /** The editor that shows the findings. Any thread may call it. */
  public interface Host {
    /** A model's text as it is now. */
    Document document(Path model);

    /** Runs work on a background thread, with a way for the user to cancel it, and returns. */
    void start(Path model, Consumer<Cancellation> work);

    /** A model, or a file that it reads, has changed. */
    default void outdated(Path model) {}

    void learned(Findings findings);
  }

  /** One attempt to learn a model, which counts for as long as it is the model's latest. */
  private static final class Run {
    boolean started;
  }

  private static final class OpenModel {
    final Path file;
    int editors;
    Findings findings;
    boolean current;
    volatile @Nullable Run run;

    OpenModel(Path file) {
      this.file = file;
      findings = none(file);
    }

    /** Until its findings are current it is unknown what the text reads, so any file counts. */
    boolean dependsOn(Collection<Path> files) {
      return !current
          || Analyses.lacksImporter(findings.problems())
          || findings.files().stream()
              .anyMatch(named -> files.stream().anyMatch(file -> Wildcards.matches(named, file)));
    }
  }

  private final Analyses analyses;
  private final Host host;
  private final Executor afterPause;
  private final Map<Path, OpenModel> open = new TreeMap<>();

  public Scheduler(Analyses analyses, Host host) {
    this(
        analyses,
        host,
        CompletableFuture.delayedExecutor(
            TYPING_PAUSE_MILLISECONDS, TimeUnit.MILLISECONDS, Runnable::run));
  }

  Scheduler(Analyses analyses, Host host, Executor afterPause) {
    this.analyses = analyses;
    this.host = host;
    this.afterPause = afterPause;
  }

  /** Starts to learn a model. It stays open until it has been closed as often as opened. */
  public void open(Path model) {
    synchronized (this) {
      open.computeIfAbsent(model, OpenModel::new).editors++;
    }
    learnNow(model);
  }

  public synchronized void close(Path model) {
    OpenModel known = open.get(model);
    if (known != null && --known.editors == 0) {
      known.run = null;
      open.remove(model);
    }
  }

  public synchronized void closeAll() {
    open.values().forEach(model -> model.run = null);
    open.clear();
  }

  /** Takes note that any files have changed, on disk or in an editor. */
  public void changed(Collection<Path> files) {
    List<Runnable> calls = new ArrayList<>();
    synchronized (this) {
      for (OpenModel model : open.values()) {
        if (!files.isEmpty() && model.dependsOn(files)) {
          Run run = new Run();
          model.run = run;
          model.current = false;
          calls.add(() -> host.outdated(model.file));
          calls.add(() -> afterPause.execute(() -> start(model, run)));
        }
      }
    }
    calls.forEach(Runnable::run);
  }

  /** Learns without waiting for a pause in typing, unless the findings are current. */
  public void learnNow(Path file) {
    OpenModel model;
    Run run;
    synchronized (this) {
      model = open.get(file);
      if (model == null || model.current) {
        return;
      }
      Run latest = model.run;
      run = latest == null ? new Run() : latest;
      model.run = run;
    }
    start(model, run);
  }

  /** The last findings, which may be of an earlier text. */
  public synchronized Findings findings(Path model) {
    OpenModel known = open.get(model);
    return known == null ? none(model) : known.findings;
  }

  /** Those of every open model. */
  public synchronized List<Findings> findings() {
    return open.values().stream().map(model -> model.findings).toList();
  }

  /** Whether the findings are those of the files as they are now. */
  public synchronized boolean isCurrent(Path model) {
    OpenModel known = open.get(model);
    return known != null && known.current;
  }

  private static Findings none(Path model) {
    return Findings.none(new Document(model, "", Sources.DISK));
  }

  private void start(OpenModel model, Run run) {
    synchronized (this) {
      if (!run.equals(model.run) || run.started) {
        return;
      }
      run.started = true;
    }
    host.start(model.file, user -> learn(model, run, user));
  }

  private void learn(OpenModel model, Run run, Cancellation user) {
    Cancellation cancellation = () -> !run.equals(model.run) || user.isCancelled();
    Findings fresh = null;
    try {
      cancellation.check();
      fresh = analyses.of(host.document(model.file), findings(model.file), cancellation);
    } catch (CancellationException e) {
      // A change has scheduled the next run, or the user wants none for now.
    }
    synchronized (this) {
      if (!run.equals(model.run)) {
        return;
      }
      model.run = null;
      if (fresh == null) {
        return;
      }
      model.findings = fresh;
      model.current = true;
    }
    host.learned(fresh);
  }
}
