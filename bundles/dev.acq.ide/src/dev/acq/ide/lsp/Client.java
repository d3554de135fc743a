package dev.acq.ide.lsp;

import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeLensOptions;
import org.eclipse.lsp4j.CodeLensWorkspaceCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DocumentSymbolCapabilities;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.FileOperationFilter;
import org.eclipse.lsp4j.FileOperationOptions;
import org.eclipse.lsp4j.FileOperationPattern;
import org.eclipse.lsp4j.FileOperationsServerCapabilities;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InlayHintWorkspaceCapabilities;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.RenameCapabilities;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** What the client said that it can do. Each level of its capabilities may be absent. */
record Client(
    Optional<TextDocumentClientCapabilities> text,
    Optional<WorkspaceClientCapabilities> workspace,
    Optional<WindowClientCapabilities> window) {
  static Client of(InitializeParams params) {
    Optional<ClientCapabilities> all = Optional.ofNullable(params.getCapabilities());
    return new Client(
        all.map(ClientCapabilities::getTextDocument),
        all.map(ClientCapabilities::getWorkspace),
        all.map(ClientCapabilities::getWindow));
  }

  boolean showsMarkdown() {
    return text.map(TextDocumentClientCapabilities::getHover)
        .map(HoverCapabilities::getContentFormat)
        .filter(formats -> formats.contains(MarkupKind.MARKDOWN))
        .isPresent();
  }

  boolean expandsSnippets() {
    return text.map(TextDocumentClientCapabilities::getCompletion)
        .map(CompletionCapabilities::getCompletionItem)
        .map(CompletionItemCapabilities::getSnippetSupport)
        .orElse(false);
  }

  boolean showsInlayHints() {
    return text.map(TextDocumentClientCapabilities::getInlayHint).isPresent();
  }

  boolean showsProgress() {
    return window.map(WindowClientCapabilities::getWorkDoneProgress).orElse(false);
  }

  boolean nestsSymbols() {
    return text.map(TextDocumentClientCapabilities::getDocumentSymbol)
        .map(DocumentSymbolCapabilities::getHierarchicalDocumentSymbolSupport)
        .orElse(false);
  }

  boolean preparesRenames() {
    return text.map(TextDocumentClientCapabilities::getRename)
        .map(RenameCapabilities::getPrepareSupport)
        .orElse(false);
  }

  boolean checksVersions() {
    return workspace
        .map(WorkspaceClientCapabilities::getWorkspaceEdit)
        .map(WorkspaceEditCapabilities::getDocumentChanges)
        .orElse(false);
  }

  boolean watchesFiles() {
    return workspace
        .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
        .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
        .orElse(false);
  }

  boolean refreshesLenses() {
    return workspace
        .map(WorkspaceClientCapabilities::getCodeLens)
        .map(CodeLensWorkspaceCapabilities::getRefreshSupport)
        .orElse(false);
  }

  boolean refreshesHints() {
    return workspace
        .map(WorkspaceClientCapabilities::getInlayHint)
        .map(InlayHintWorkspaceCapabilities::getRefreshSupport)
        .orElse(false);
  }

  /** What the server offers to such a client. */
  ServerCapabilities offer() {
    ServerCapabilities offer = new ServerCapabilities();
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Incremental);
    sync.setSave(true);
    offer.setTextDocumentSync(sync);
    offer.setHoverProvider(true);
    offer.setCompletionProvider(new CompletionOptions(false, List.of("\"", "/")));
    offer.setCodeLensProvider(new CodeLensOptions(false));
    offer.setInlayHintProvider(true);
    offer.setCodeActionProvider(true);
    offer.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(Actions.COMMAND)));
    offer.setDefinitionProvider(true);
    offer.setReferencesProvider(true);
    offer.setDocumentHighlightProvider(true);
    offer.setRenameProvider(
        preparesRenames() ? Either.forRight(new RenameOptions(true)) : Either.forLeft(true));
    offer.setDocumentSymbolProvider(true);
    offer.setFoldingRangeProvider(true);
    offer.setDocumentFormattingProvider(true);
    offer.setDocumentRangeFormattingProvider(true);
    offer.setSemanticTokensProvider(
        new SemanticTokensWithRegistrationOptions(Tokens.legend(), true));
    WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
    folders.setSupported(true);
    folders.setChangeNotifications(true);
    FileOperationsServerCapabilities files = new FileOperationsServerCapabilities();
    files.setWillRename(
        new FileOperationOptions(
            List.of(new FileOperationFilter(new FileOperationPattern("**"), "file"))));
    offer.setWorkspace(new WorkspaceServerCapabilities(folders));
    offer.getWorkspace().setFileOperations(files);
    return offer;
  }
}
