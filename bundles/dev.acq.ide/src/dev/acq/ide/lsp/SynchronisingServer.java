package dev.acq.ide.lsp;

import dev.acq.ide.Document;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.text.Edit;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.xtext.ide.server.LanguageServerImpl;
import org.jspecify.annotations.Nullable;

/**
 * Xtext's server with {@link Learning} in place of its builder, which would parse every model in
 * the workspace before answering, knows no tables, and skips files outside the workspace.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing here depends on the client's reply.
abstract class SynchronisingServer extends LanguageServerImpl {
  /** What exists once the client has introduced itself. */
  record Session(Client client, Learning learning, Actions actions) {}

  final Workspace workspace = new Workspace();
  private volatile @Nullable Session session;

  Session session() {
    return Objects.requireNonNull(session, "The client has not sent initialize.");
  }

  Findings findings(Document document) {
    return session().learning().findings(document);
  }

  void stopLearning() {
    Optional.ofNullable(session).ifPresent(started -> started.learning().close());
  }

  @Override
  @SuppressWarnings("deprecation") // Older clients give only rootUri.
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    Client client = Client.of(params);
    session =
        new Session(
            client,
            new Learning(
                workspace,
                getLanguageClient(),
                new Progress(getLanguageClient(), client),
                this::refresh),
            new Actions(workspace, getLanguageClient(), client));
    Optional.ofNullable(params.getRootUri()).ifPresent(workspace::addFolder);
    Optional.ofNullable(params.getWorkspaceFolders())
        .ifPresent(folders -> folders.forEach(folder -> workspace.addFolder(folder.getUri())));
    return CompletableFuture.completedFuture(
        new InitializeResult(client.offer(), new ServerInfo("acq")));
  }

  @Override
  public void initialized(InitializedParams params) {
    if (session().client().watchesFiles()) {
      FileSystemWatcher watcher = new FileSystemWatcher();
      watcher.setGlobPattern("**/*.{acq,csv,tsv,txt,json}");
      Registration registration =
          new Registration(
              "acq.files",
              "workspace/didChangeWatchedFiles",
              new DidChangeWatchedFilesRegistrationOptions(List.of(watcher)));
      getLanguageClient().registerCapability(new RegistrationParams(List.of(registration)));
    }
  }

  private void refresh() {
    if (session().client().refreshesLenses()) {
      getLanguageClient().refreshCodeLenses();
    }
    if (session().client().refreshesHints()) {
      getLanguageClient().refreshInlayHints();
    }
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    TextDocumentItem item = params.getTextDocument();
    change(item.getUri(), file -> workspace.put(item.getUri(), item.getVersion(), item.getText()));
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    VersionedTextDocumentIdentifier id = params.getTextDocument();
    change(
        id.getUri(),
        file -> {
          for (TextDocumentContentChangeEvent event : params.getContentChanges()) {
            workspace.put(id.getUri(), id.getVersion(), apply(workspace.document(file), event));
          }
        });
  }

  private static String apply(Document document, TextDocumentContentChangeEvent event) {
    if (event.getRange() == null) {
      return event.getText();
    }
    Edit edit = new Edit(Protocol.span(document, event.getRange()), event.getText());
    return Edit.apply(document.text(), List.of(edit));
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    change(params.getTextDocument().getUri(), workspace::close);
  }

  /** Saving reads the tables again, which serves a client that watches no files. */
  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    change(params.getTextDocument().getUri(), file -> workspace.forgetReadings());
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    for (FileEvent event : params.getChanges()) {
      change(event.getUri(), file -> workspace.forgetReadings());
    }
  }

  @Override
  public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
    params.getEvent().getRemoved().forEach(folder -> workspace.removeFolder(folder.getUri()));
    params.getEvent().getAdded().forEach(folder -> workspace.addFolder(folder.getUri()));
  }

  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {
    // There are no settings: a result depends on the model alone.
  }

  /** A write cancels the requests in progress, and those that follow it see the change. */
  private void change(String uri, Consumer<Path> change) {
    Path file = Protocol.path(uri);
    getRequestManager()
        .runWrite(
            () -> {
              change.accept(file);
              session().learning().changed(file);
              return file;
            },
            (cancelled, changed) -> changed);
  }
}
