package dev.acq.cli.lsp;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.input.TeeInputStream;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ApplyWorkspaceEditResponse;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbolCapabilities;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.InlayHintCapabilities;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkDoneProgressBegin;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.WorkDoneProgressNotification;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** A client that runs {@code acq lsp} as a process. */
final class Editor implements LanguageClient, AutoCloseable {
  private static final int PATIENCE_SECONDS = 120;

  final LanguageServer server;
  final TextDocumentService text;
  final BlockingQueue<WorkspaceEdit> edits = new LinkedBlockingQueue<>();

  private final Process process;
  private final Path errors;
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<Path, List<Diagnostic>> diagnostics = new HashMap<>();
  private final Map<String, List<WorkDoneProgressNotification>> progress = new HashMap<>();
  private int version;

  Editor(Path folder, String... javaOptions) throws IOException {
    errors = Files.createTempFile(folder, "errors", ".log");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    List<String> command = new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of(javaOptions));
    command.addAll(List.of("-cp", classPath, Main.class.getName(), "lsp"));
    process = new ProcessBuilder(command).redirectError(errors.toFile()).start();
    Launcher<LanguageServer> launcher =
        Launcher.createLauncher(
            this,
            LanguageServer.class,
            new TeeInputStream(process.getInputStream(), output),
            process.getOutputStream(),
            threads,
            Function.identity());
    launcher.startListening();
    server = launcher.getRemoteProxy();
    text = server.getTextDocumentService();
  }

  static <T> T answer(Future<T> request) throws Exception {
    return request.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
  }

  /** Introduces itself with no workspace folder. */
  ServerCapabilities start() throws Exception {
    TextDocumentClientCapabilities able = new TextDocumentClientCapabilities();
    able.setHover(new HoverCapabilities(List.of(MarkupKind.MARKDOWN), false));
    able.setInlayHint(new InlayHintCapabilities());
    able.setCompletion(new CompletionCapabilities(new CompletionItemCapabilities(true)));
    able.setDocumentSymbol(new DocumentSymbolCapabilities(null, false, true));
    InitializeParams params = new InitializeParams();
    WindowClientCapabilities window = new WindowClientCapabilities();
    window.setWorkDoneProgress(true);
    params.setCapabilities(new ClientCapabilities(null, able, window, null));
    InitializeResult result = answer(server.initialize(params));
    server.initialized(new InitializedParams());
    return result.getCapabilities();
  }

  TextDocumentIdentifier open(Path file, String content) {
    String uri = file.toUri().toString();
    text.didOpen(
        new DidOpenTextDocumentParams(new TextDocumentItem(uri, "acq", ++version, content)));
    return new TextDocumentIdentifier(uri);
  }

  void change(TextDocumentIdentifier file, Range range, String replacement) {
    text.didChange(
        new DidChangeTextDocumentParams(
            new VersionedTextDocumentIdentifier(file.getUri(), ++version),
            List.of(new TextDocumentContentChangeEvent(range, replacement))));
  }

  /** Waits until the diagnostics last published for a file pass a test. */
  synchronized List<Diagnostic> await(Path file, Predicate<List<Diagnostic>> test)
      throws Exception {
    awaitThat(() -> diagnostics.containsKey(file) && test.test(diagnostics.get(file)));
    return diagnostics.get(file);
  }

  /** Waits until work with this title has begun and ended. */
  synchronized void awaitProgress(String title) throws Exception {
    awaitThat(
        () ->
            progress.values().stream()
                .anyMatch(
                    reports ->
                        reports.size() == 2
                            && reports.get(0) instanceof WorkDoneProgressBegin begin
                            && begin.getTitle().equals(title)
                            && reports.get(1) instanceof WorkDoneProgressEnd));
  }

  private synchronized void awaitThat(BooleanSupplier condition) throws Exception {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    while (!condition.getAsBoolean()) {
      assertTrue(process.isAlive() && System.nanoTime() < deadline, diagnostics + errors());
      wait(200);
    }
  }

  WorkspaceEdit nextEdit() throws InterruptedException {
    return edits.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
  }

  void hangUp() throws IOException {
    process.getOutputStream().close();
  }

  int exitStatus() throws InterruptedException {
    assertTrue(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS));
    return process.exitValue();
  }

  String errors() throws IOException {
    return Files.readString(errors);
  }

  /** What the server wrote besides whole messages. */
  String strayOutput() {
    String rest = output.toString(StandardCharsets.ISO_8859_1);
    Matcher header = Pattern.compile("Content-Length: (\\d+)\r\n\r\n").matcher(rest);
    int at = 0;
    while (header.region(at, rest.length()).lookingAt()) {
      at = header.end() + Integer.parseInt(header.group(1));
    }
    return rest.substring(at);
  }

  @Override
  public synchronized void publishDiagnostics(PublishDiagnosticsParams params) {
    diagnostics.put(Path.of(java.net.URI.create(params.getUri())), params.getDiagnostics());
    notifyAll();
  }

  @Override
  public CompletableFuture<ApplyWorkspaceEditResponse> applyEdit(ApplyWorkspaceEditParams params) {
    edits.add(params.getEdit());
    return CompletableFuture.completedFuture(new ApplyWorkspaceEditResponse(true));
  }

  @Override
  public synchronized CompletableFuture<Void> createProgress(WorkDoneProgressCreateParams params) {
    progress.put(params.getToken().getLeft(), new ArrayList<>());
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public synchronized void notifyProgress(ProgressParams params) {
    progress.get(params.getToken().getLeft()).add(params.getValue().getLeft());
    notifyAll();
  }

  @Override
  public void telemetryEvent(Object object) {}

  @Override
  public void showMessage(MessageParams params) {}

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams params) {
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void logMessage(MessageParams params) {}

  @Override
  public void close() {
    process.destroyForcibly();
    threads.shutdownNow();
  }
}
