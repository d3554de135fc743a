package dev.acq.ide.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonPrimitive;
import com.google.inject.Guice;
import dev.acq.core.Cancellation;
import dev.acq.ide.Document;
import dev.acq.ide.Texts;
import dev.acq.ide.fixes.Fix;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.xtext.ide.server.ServerModule;
import org.junit.jupiter.api.Test;

/** Things happen to the workspace while a quick fix is being worked out. */
class ActionsTest {
  private static final Path MODEL = Texts.FOLDER.resolve("main.acq");

  /** Appends to the model, after something has happened during its first attempt. */
  private static final class Appending implements Fix {
    private final Runnable meanwhile;
    private int attempts;

    Appending(Runnable meanwhile) {
      this.meanwhile = meanwhile;
    }

    @Override
    public String label() {
      return "Append";
    }

    @Override
    public boolean isSlow() {
      return true;
    }

    @Override
    public Outcome apply(Document current, Cancellation cancellation) {
      if (attempts++ == 0) {
        meanwhile.run();
      }
      cancellation.check();
      return Outcome.Change.of(MODEL, Edit.insert(current.text().length(), "given x"));
    }
  }

  @Test
  void aFileEventLeavesItRunning() throws Exception {
    FileEvent event = new FileEvent(MODEL.toUri() + ".swp", FileChangeType.Created);

    assertEquals(
        List.of(new Position(1, 0), 1),
        insertion(
            server ->
                server.didChangeWatchedFiles(new DidChangeWatchedFilesParams(List.of(event)))));
  }

  @Test
  void anEditStartsItAgainOnTheNewText() throws Exception {
    assertEquals(
        List.of(new Position(2, 0), 2),
        insertion(
            server -> {
              open(server, "// new\nvar x : bool\n");
              server.afterChanges().join();
            }));
  }

  /** Where the client is told to insert, and the number of attempts that it took. */
  private static List<Object> insertion(Consumer<AcqLanguageServer> meanwhile) throws Exception {
    CompletableFuture<ApplyWorkspaceEditParams> sent = new CompletableFuture<>();
    AcqLanguageServer server = new AcqLanguageServer();
    Guice.createInjector(new ServerModule()).injectMembers(server);
    server.connect(
        (LanguageClient)
            Proxy.newProxyInstance(
                LanguageClient.class.getClassLoader(),
                new Class<?>[] {LanguageClient.class},
                (proxy, method, arguments) -> {
                  if (method.getName().equals("applyEdit")) {
                    sent.complete((ApplyWorkspaceEditParams) arguments[0]);
                  }
                  return null;
                }));
    try {
      server.initialize(new InitializeParams());
      open(server, "var x : bool\n");
      Appending fix = new Appending(() -> meanwhile.accept(server));
      Object id =
          server
              .session()
              .actions()
              .offer(MODEL, fix)
              .getRight()
              .getCommand()
              .getArguments()
              .get(0);
      server
          .executeCommand(
              new ExecuteCommandParams(Actions.COMMAND, List.of(new JsonPrimitive((Integer) id))))
          .get(2, TimeUnit.MINUTES);
      return List.of(
          sent.getNow(null)
              .getEdit()
              .getChanges()
              .get(MODEL.toUri().toString())
              .get(0)
              .getRange()
              .getStart(),
          fix.attempts);
    } finally {
      server.stopLearning();
      server.getRequestManager().shutdown();
    }
  }

  private static void open(AcqLanguageServer server, String text) {
    server.didOpen(
        new DidOpenTextDocumentParams(
            new TextDocumentItem(MODEL.toUri().toString(), "acq", 1, text)));
  }
}
