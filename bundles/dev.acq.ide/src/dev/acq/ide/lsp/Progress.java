package dev.acq.ide.lsp;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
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

  Progress(LanguageClient connection, Client client) {
    this.connection = connection;
    this.client = client;
  }

  /** The work never waits for the client, though each report waits until it accepts the token. */
  @SuppressWarnings("FutureReturnValueIgnored") // A client that refuses the token gets no report.
  void during(String title, Runnable work) {
    if (!client.showsProgress()) {
      work.run();
      return;
    }
    String token = "acq-" + tokens.incrementAndGet();
    WorkDoneProgressBegin begin = new WorkDoneProgressBegin();
    begin.setTitle(title);
    CompletableFuture<Void> begun =
        connection
            .createProgress(new WorkDoneProgressCreateParams(Either.forLeft(token)))
            .thenRun(() -> report(token, begin));
    try {
      work.run();
    } finally {
      begun.thenRun(() -> report(token, new WorkDoneProgressEnd()));
    }
  }

  private void report(String token, WorkDoneProgressNotification value) {
    connection.notifyProgress(new ProgressParams(Either.forLeft(token), Either.forLeft(value)));
  }
}
