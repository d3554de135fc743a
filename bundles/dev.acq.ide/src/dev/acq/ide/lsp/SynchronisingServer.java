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
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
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
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.xtext.ide.server.LanguageServerImpl;
import org.jspecify.annotations.Nullable;

/**
 * Xtext's server with {@link Learning} in place of its builder, which would parse every model in
 * the workspace before answering, knows no tables, and skips files outside the workspace.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing here depends on the client's reply.
abstract class SynchronisingServer extends LanguageServerImpl {
  /** What exists once the client has introduced itself. */
  record Session(Client client, Learning learning, Progress progress, Actions actions) {}

  final Workspace workspace = new Workspace();
  private volatile @Nullable Session session;

  /** Done once every change of text that has arrived is in the workspace. */
  private volatile CompletableFuture<?> changes = CompletableFuture.completedFuture(null);

  Session session() {
    return Objects.requireNonNull(session, "The client has not sent initialize.");
  }

  Findings findings(Document document) {
    return session().learning().scheduler().findings(document.file());
  }

  void stopLearning() {
    Optional.ofNullable(session).ifPresent(started -> started.learning().stop());
  }

  @Override
  @SuppressWarnings("deprecation") // Older clients give only rootUri.
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    Client client = Client.of(params);
    Progress progress = new Progress(getLanguageClient(), client);
    session =
        new Session(
            client,
            new Learning(workspace, getLanguageClient(), progress, this::refresh),
            progress,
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
      watcher.setGlobPattern("**/*.{acq," + String.join(",", Workspace.TABLE_TYPES) + "}");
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
    change(
        item.getUri(),
        file -> {
          boolean isNew = workspace.version(file) == null;
          workspace.put(item.getUri(), item.getVersion(), item.getText());
          changed(file);
          if (isNew && Workspace.isModel(file)) {
            session().learning().scheduler().open(file);
          }
        });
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
          changed(file);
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
    change(
        params.getTextDocument().getUri(),
        file -> {
          workspace.close(file);
          if (Workspace.isModel(file)) {
            session().learning().close(file);
          }
          changed(file);
        });
  }

  /** Saving reads the tables again, which serves a client that watches no files. */
  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    Path file = Protocol.path(params.getTextDocument().getUri());
    afterChanges()
        .thenRun(
            () -> {
              changedOnDisk(List.of(file));
              session().learning().scheduler().learnNow(file);
            });
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    changedOnDisk(params.getChanges().stream().map(each -> Protocol.path(each.getUri())).toList());
  }

  @Override
  public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
    params.getEvent().getRemoved().forEach(folder -> workspace.removeFolder(folder.getUri()));
    params.getEvent().getAdded().forEach(folder -> workspace.addFolder(folder.getUri()));
  }

  @Override
  public void cancelProgress(WorkDoneProgressCancelParams params) {
    session().progress().cancel(params.getToken());
  }

  /** For work that must see the changes so far, and outlive later ones. */
  CompletableFuture<?> afterChanges() {
    return changes;
  }

  /** A write cancels the requests in progress, and those that follow it see the change. */
  private void change(String uri, Consumer<Path> change) {
    CompletableFuture<?> done = new CompletableFuture<>();
    changes = done;
    getRequestManager()
        .runWrite(
            () -> {
              try {
                change.accept(Protocol.path(uri));
                return uri;
              } finally {
                done.complete(null);
              }
            },
            (cancelled, changed) -> changed);
  }

  private void changed(Path file) {
    session().learning().scheduler().changed(List.of(file));
  }

  /** No write, as the positions in the client's requests still hold. */
  private void changedOnDisk(List<Path> files) {
    workspace.forgetReadings();
    session().learning().scheduler().changed(files);
  }
}
