package dev.acq.ide.lsp;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethodProvider;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.services.LanguageServer;

/**
 * Passes messages on between {@code initialize} and {@code shutdown}, and gives the others the
 * replies that the protocol lays down. Neither LSP4J nor Xtext does.
 */
final class Lifecycle implements Endpoint, JsonRpcMethodProvider {
  /** For any other method, Xtext's handler would need the builder that this server lacks. */
  private static final Set<String> SERVED =
      Set.of(
          """
          initialized window/workDoneProgress/cancel \
          workspace/didChangeWatchedFiles workspace/didChangeWorkspaceFolders \
          workspace/executeCommand workspace/willRenameFiles \
          textDocument/didOpen textDocument/didChange textDocument/didSave textDocument/didClose \
          textDocument/hover textDocument/completion textDocument/codeLens textDocument/inlayHint \
          textDocument/codeAction textDocument/definition textDocument/references \
          textDocument/documentHighlight textDocument/prepareRename textDocument/rename \
          textDocument/documentSymbol textDocument/foldingRange textDocument/formatting \
          textDocument/rangeFormatting textDocument/semanticTokens/full\
          """
              .split(" "));

  private enum State {
    NEW,
    SERVING,
    SHUT_DOWN
  }

  private final AcqLanguageServer server;
  private final Endpoint handlers;
  private final Runnable exit;
  private volatile State state = State.NEW;

  Lifecycle(AcqLanguageServer server, Runnable exit) {
    this.server = server;
    this.exit = exit;
    handlers = ServiceEndpoints.toEndpoint(server);
  }

  boolean wasShutDown() {
    return state == State.SHUT_DOWN;
  }

  @Override
  public Map<String, JsonRpcMethod> supportedMethods() {
    return ServiceEndpoints.getSupportedMethods(LanguageServer.class);
  }

  @Override
  public CompletableFuture<?> request(String method, Object parameter) {
    if (state == State.SHUT_DOWN) {
      return refusal(ResponseErrorCode.InvalidRequest, "The server has been shut down.");
    } else if (method.equals("initialize")) {
      return initialize(parameter);
    } else if (state == State.NEW) {
      return refusal(ResponseErrorCode.ServerNotInitialized, "Send initialize first.");
    } else if (method.equals("shutdown")) {
      state = State.SHUT_DOWN;
      server.stopLearning();
      return CompletableFuture.completedFuture(null);
    }
    return SERVED.contains(method)
        ? handlers.request(method, parameter)
        : refusal(ResponseErrorCode.MethodNotFound, "The server does not offer " + method + ".");
  }

  private CompletableFuture<?> initialize(Object parameter) {
    if (state != State.NEW) {
      return refusal(ResponseErrorCode.InvalidRequest, "The server is initialized already.");
    }
    CompletableFuture<?> reply = handlers.request("initialize", parameter);
    state = State.SERVING;
    return reply;
  }

  @Override
  public void notify(String method, Object parameter) {
    if (method.equals("exit")) {
      exit.run();
    } else if (state == State.SERVING && SERVED.contains(method)) {
      handlers.notify(method, parameter);
    }
  }

  private static CompletableFuture<?> refusal(ResponseErrorCode code, String message) {
    return CompletableFuture.failedFuture(
        new ResponseErrorException(new ResponseError(code, message, null)));
  }
}
