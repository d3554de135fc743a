package dev.acq.ide.lsp;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.acq.core.Cancellation;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.scheduling.Analyses;
import dev.acq.ide.scheduling.Scheduler;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;

/** Learns the open models on one background thread, and publishes their problems. Thread-safe. */
final class Learning implements Scheduler.Host {
  private final Workspace workspace;
  private final LanguageClient client;
  private final Progress progress;
  private final Runnable afterResult;
  private final Scheduler scheduler;
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(
          new ThreadFactoryBuilder().setNameFormat("acq-learning").setDaemon(true).build());
  private Map<Path, Set<Diagnostic>> published = Map.of();

  Learning(Workspace workspace, LanguageClient client, Progress progress, Runnable afterResult) {
    this.progress = progress;
    this.workspace = workspace;
    this.client = client;
    this.afterResult = afterResult;
    // The model's own error says what failed, and the client shows that.
    scheduler = new Scheduler(new Analyses(workspace::modelsAround, (model, fault) -> {}), this);
  }

  Scheduler scheduler() {
    return scheduler;
  }

  /** Withdraws a model's problems, those in its tables too. */
  void close(Path model) {
    scheduler.close(model);
    publish(model);
  }

  /** Cancels all runs, and starts no more. */
  synchronized void stop() {
    scheduler.closeAll();
    thread.shutdown();
  }

  @Override
  public Document document(Path model) {
    return workspace.document(model);
  }

  @Override
  public synchronized void start(Path model, Consumer<Cancellation> work) {
    if (!thread.isShutdown()) {
      thread.execute(() -> progress.during("Learning " + model.getFileName(), work));
    }
  }

  @Override
  public void learned(Findings findings) {
    publish(findings.document().file());
    afterResult.run();
  }

  /** A table or an import may have problems from several models, and keeps them until none has. */
  private synchronized void publish(Path model) {
    Map<Path, Set<Diagnostic>> current = new TreeMap<>();
    for (Findings found : scheduler.findings()) {
      for (dev.acq.core.source.Diagnostic problem : found.problems()) {
        current
            .computeIfAbsent(problem.location().file(), key -> new LinkedHashSet<>())
            .add(Protocol.diagnostic(found.document(), problem));
      }
    }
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
