package dev.acq.ide.lsp;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Findings;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;

/**
 * Analyses the open models on one background thread, and publishes what it finds. An edit cancels
 * the run that it outdates. Thread-safe.
 */
final class Learning implements AutoCloseable {
  /** Lets a burst of keys pass. */
  private static final long DELAY_MILLISECONDS = 150;

  private final Workspace workspace;
  private final LanguageClient client;
  private final Progress progress;
  private final Runnable afterResult;
  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(
          new ThreadFactoryBuilder().setNameFormat("acq-learning").setDaemon(true).build());
  private final Map<Path, Findings> findings = new TreeMap<>();
  private final Map<Path, AtomicBoolean> runs = new HashMap<>();
  private Map<Path, Set<Diagnostic>> published = Map.of();

  Learning(Workspace workspace, LanguageClient client, Progress progress, Runnable afterResult) {
    this.progress = progress;
    this.workspace = workspace;
    this.client = client;
    this.afterResult = afterResult;
  }

  /** The last result for a document, perhaps of an earlier text. */
  synchronized Findings findings(Document document) {
    Findings last = findings.get(document.file());
    return last == null ? Findings.none(document) : last;
  }

  /** Learns again every open model that is this file or reads it. */
  synchronized void changed(Path file) {
    List<Path> open = workspace.openModels();
    for (Path model : open) {
      Findings last = findings.get(model);
      // What a run in progress reads is not yet known.
      if (model.equals(file)
          || last == null
          || runs.containsKey(model)
          || last.files().contains(file)) {
        schedule(model);
      }
    }
    if (!open.contains(file)) {
      Optional.ofNullable(runs.remove(file)).ifPresent(run -> run.set(true));
      if (findings.remove(file) != null) {
        publish(file);
      }
    }
  }

  /** Stops all runs; later changes are ignored. */
  @Override
  public synchronized void close() {
    runs.values().forEach(run -> run.set(true));
    thread.shutdownNow();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A run reports its own failure.
  private void schedule(Path model) {
    if (thread.isShutdown()) {
      return;
    }
    AtomicBoolean cancelled = new AtomicBoolean();
    Optional.ofNullable(runs.put(model, cancelled)).ifPresent(run -> run.set(true));
    thread.schedule(() -> run(model, cancelled), DELAY_MILLISECONDS, TimeUnit.MILLISECONDS);
  }

  private void run(Path model, AtomicBoolean cancelled) {
    if (!cancelled.get()) {
      progress.during("Learning " + model.getFileName(), () -> learn(model, cancelled));
    }
  }

  private void learn(Path model, AtomicBoolean cancelled) {
    Document document = workspace.document(model);
    Findings last = findings(document);
    try {
      finish(last.update(document, () -> workspace.modelsAround(model), cancelled::get), cancelled);
    } catch (CancellationException e) {
      // The edit that cancelled this run has scheduled the next.
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      finish(last.failed(document, e), cancelled);
    }
  }

  private synchronized void finish(Findings result, AtomicBoolean cancelled) {
    if (cancelled.get()) {
      return;
    }
    Document document = result.document();
    runs.remove(document.file());
    findings.put(document.file(), result);
    publish(document.file());
    afterResult.run();
  }

  /** A table or an import may have problems from several models, and keeps them until none has. */
  private void publish(Path model) {
    Map<Path, Set<Diagnostic>> current = new TreeMap<>();
    findings.forEach(
        (file, found) -> {
          for (dev.acq.core.source.Diagnostic problem : found.problems()) {
            current
                .computeIfAbsent(problem.location().file(), key -> new LinkedHashSet<>())
                .add(Protocol.diagnostic(found.document(), problem));
          }
        });
    Set<Path> files = new TreeSet<>(current.keySet());
    files.addAll(published.keySet());
    files.add(model);
    for (Path file : files) {
      Set<Diagnostic> diagnostics = current.getOrDefault(file, Set.of());
      if (file.equals(model) || !diagnostics.equals(published.get(file))) {
        client.publishDiagnostics(
            new PublishDiagnosticsParams(workspace.uri(file), List.copyOf(diagnostics)));
      }
    }
    published = current;
  }
}
