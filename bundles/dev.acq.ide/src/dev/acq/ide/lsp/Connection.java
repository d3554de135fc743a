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
import org.eclipse.xtext.ide.server.ILanguageServerShutdownAndExitHandler;
import org.eclipse.xtext.ide.server.ServerModule;
import org.eclipse.xtext.util.Modules2;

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
    Ending ending = new Ending(server);
    Guice.createInjector(
            Modules2.mixin(
                new ServerModule(),
                binder ->
                    binder.bind(ILanguageServerShutdownAndExitHandler.class).toInstance(ending)))
        .injectMembers(server);
    // The reader blocks on a stream that cannot be interrupted, so it must not keep the JVM alive.
    ExecutorService threads =
        Executors.newCachedThreadPool(
            new ThreadFactoryBuilder().setNameFormat("acq-lsp-%d").setDaemon(true).build());
    try {
      Launcher<LanguageClient> launcher =
          Launcher.createLauncher(
              server, LanguageClient.class, in, out, threads, Function.identity());
      server.connect(launcher.getRemoteProxy());
      Future<Void> listening = launcher.startListening();
      threads.execute(() -> ending.after(listening));
      ending.ended.await();
      return ending.wasShutDown;
    } finally {
      server.stopLearning();
      server.getRequestManager().shutdown();
      threads.shutdownNow();
    }
  }

  /** Ends {@link #serve}, where Xtext's own handler would end the process. */
  private static final class Ending implements ILanguageServerShutdownAndExitHandler {
    private final AcqLanguageServer server;
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile boolean wasShutDown;

    Ending(AcqLanguageServer server) {
      this.server = server;
    }

    @Override
    public void shutdown() {
      wasShutDown = true;
      server.stopLearning();
    }

    @Override
    public void exit() {
      ended.countDown();
    }

    void after(Future<Void> listening) {
      try {
        listening.get();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      } catch (ExecutionException e) {
        wasShutDown = false;
      } finally {
        exit();
      }
    }
  }
}
