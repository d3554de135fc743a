package dev.acq.ide.lsp;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.inject.Guice;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.xtext.ide.server.ServerModule;

/** Serves one client. */
public final class Connection {
  private Connection() {}

  /**
   * Returns when the client says {@code exit} or closes its end.
   *
   * @return whether the client said {@code shutdown} first
   */
  public static boolean serve(InputStream in, OutputStream out) throws InterruptedException {
    AcqLanguageServer server = new AcqLanguageServer();
    Guice.createInjector(new ServerModule()).injectMembers(server);
    CountDownLatch ended = new CountDownLatch(1);
    Lifecycle lifecycle = new Lifecycle(server, ended::countDown);
    // The reader blocks on a stream that cannot be interrupted, so it must not keep the JVM alive.
    ExecutorService threads =
        Executors.newCachedThreadPool(
            new ThreadFactoryBuilder().setNameFormat("acq-lsp-%d").setDaemon(true).build());
    try {
      Launcher<LanguageClient> launcher =
          Launcher.createLauncher(
              lifecycle, LanguageClient.class, in, out, threads, Function.identity());
      server.connect(launcher.getRemoteProxy());
      Future<Void> listening = launcher.startListening();
      threads.execute(() -> after(listening, ended));
      ended.await();
      return lifecycle.wasShutDown();
    } finally {
      server.stopLearning();
      server.getRequestManager().shutdown();
      threads.shutdownNow();
    }
  }

  private static void after(Future<Void> listening, CountDownLatch ended) {
    try {
      listening.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException e) {
      // A broken stream ends the session as a closed one does.
    } finally {
      ended.countDown();
    }
  }
}
