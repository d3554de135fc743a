package dev.acq.ide.lsp;

import dev.acq.core.Cancellation;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.WorkDoneProgressBegin;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.WorkDoneProgressNotification;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;

/** Tells a client that can show it when work begins and ends. Thread-safe. */
final class Progress {
  private final LanguageClient connection;
  private final Client client;
  private final AtomicLong tokens = new AtomicLong();
  private final Set<String> running = ConcurrentHashMap.newKeySet();

  Progress(LanguageClient connection, Client client) {
    this.connection = connection;
    this.client = client;
  }

  /** The work never waits for the client, though each report waits until it accepts the token. */
  @SuppressWarnings("FutureReturnValueIgnored") // A client that refuses the token gets no report.
  void during(String title, Consumer<Cancellation> work) {
    if (!client.showsProgress()) {
      work.accept(Cancellation.NEVER);
      return;
    }
    String token = "acq-" + tokens.incrementAndGet();
    WorkDoneProgressBegin begin = new WorkDoneProgressBegin();
    begin.setTitle(title);
    begin.setCancellable(true);
    running.add(token);
    CompletableFuture<Void> begun =
        connection
            .createProgress(new WorkDoneProgressCreateParams(Either.forLeft(token)))
            .thenRun(() -> report(token, begin));
    try {
      work.accept(() -> !running.contains(token));
    } finally {
      running.remove(token);
      begun.thenRun(() -> report(token, new WorkDoneProgressEnd()));
    }
  }

  /** Stops the work with this token, if it still runs. */
  void cancel(Either<String, Integer> token) {
    running.remove(String.valueOf(token.get()));
  }

  private void report(String token, WorkDoneProgressNotification value) {
    connection.notifyProgress(new ProgressParams(Either.forLeft(token), Either.forLeft(value)));
  }
}
