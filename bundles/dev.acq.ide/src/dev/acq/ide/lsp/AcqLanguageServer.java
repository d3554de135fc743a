package dev.acq.ide.lsp;

import dev.acq.ide.Document;
import dev.acq.ide.completion.Completion;
import dev.acq.ide.completion.Completions;
import dev.acq.ide.fixes.Fixes;
import dev.acq.ide.folding.Folding;
import dev.acq.ide.formatting.Formatting;
import dev.acq.ide.hover.Hovers;
import dev.acq.ide.navigation.Definitions;
import dev.acq.ide.navigation.Link;
import dev.acq.ide.navigation.Occurrences;
import dev.acq.ide.navigation.Reference;
import dev.acq.ide.outline.Outline;
import dev.acq.ide.rename.Moves;
import dev.acq.ide.rename.Rename;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.StyledLine;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightKind;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentRangeFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameFilesParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.CompletableFutures;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.xtext.util.CancelIndicator;
import org.jspecify.annotations.Nullable;

/** Answers each request from the current text and the last findings; none waits for learning. */
final class AcqLanguageServer extends SynchronisingServer {
  @Override
  protected @Nullable Hover hover(HoverParams params, CancelIndicator cancel) {
    Document document = workspace.document(params.getTextDocument());
    return Hovers.at(document, findings(document), Protocol.offset(document, params.getPosition()))
        .map(hover -> new Hover(markup(hover.lines()), Protocol.range(document, hover.span())))
        .orElse(null);
  }

  private MarkupContent markup(List<StyledLine> lines) {
    return session().client().showsMarkdown()
        ? new MarkupContent(MarkupKind.MARKDOWN, Markdown.of(lines, workspace::uri))
        : new MarkupContent(MarkupKind.PLAINTEXT, Markdown.plain(lines));
  }

  @Override
  protected Either<List<CompletionItem>, CompletionList> completion(
      CancelIndicator cancel, CompletionParams params) {
    Document document = workspace.document(params.getTextDocument());
    int caret = Protocol.offset(document, params.getPosition());
    List<Completion> found = Completions.at(document, findings(document), caret);
    return Either.forRight(
        Items.completions(document, found, session().client().expandsSnippets()));
  }

  @Override
  public CompletableFuture<List<? extends CodeLens>> codeLens(CodeLensParams params) {
    return getRequestManager()
        .runRead(
            cancel -> {
              Document document = workspace.document(params.getTextDocument());
              return Inline.lenses(
                  document, findings(document), session().client().showsInlayHints());
            });
  }

  @Override
  public CompletableFuture<List<InlayHint>> inlayHint(InlayHintParams params) {
    return getRequestManager()
        .runRead(
            cancel -> {
              Document document = workspace.document(params.getTextDocument());
              return Inline.hints(
                  document, findings(document), Protocol.span(document, params.getRange()));
            });
  }

  @Override
  protected List<Either<Command, CodeAction>> codeAction(
      CodeActionParams params, CancelIndicator cancel) {
    List<String> kinds = params.getContext().getOnly();
    if (kinds != null && !kinds.contains(CodeActionKind.QuickFix)) {
      return List.of();
    }
    Document document = workspace.document(params.getTextDocument());
    int caret = Protocol.offset(document, params.getRange().getStart());
    return Fixes.at(document, findings(document), caret).stream()
        .map(fix -> session().actions().offer(document.file(), fix))
        .toList();
  }

  /** Outside the request manager, where any change to any file would cancel the user's choice. */
  @Override
  public CompletableFuture<Object> executeCommand(ExecuteCommandParams params) {
    CompletableFuture<?> changes = afterChanges();
    return CompletableFutures.computeAsync(
        cancel -> {
          changes.join();
          session().actions().execute(params, cancel::isCanceled);
          return null;
        });
  }

  @Override
  public CompletableFuture<WorkspaceEdit> willRenameFiles(RenameFilesParams params) {
    Map<Path, Path> moves = new HashMap<>();
    params
        .getFiles()
        .forEach(
            file -> moves.put(Protocol.path(file.getOldUri()), Protocol.path(file.getNewUri())));
    return afterChanges().thenApplyAsync(done -> moved(moves));
  }

  private WorkspaceEdit moved(Map<Path, Path> moves) {
    Set<Path> models = new TreeSet<>();
    moves.keySet().forEach(file -> models.addAll(workspace.modelsAround(file)));
    Outcome outcome = Moves.of(moves, models, workspace.sources());
    if (outcome instanceof Outcome.Refusal refusal) {
      session().actions().refuse(refusal.reason());
      return new WorkspaceEdit();
    }
    return session().actions().edit((Outcome.Change) outcome);
  }

  @Override
  protected List<? extends Location> definition(CancelIndicator cancel, DefinitionParams params) {
    Document document = workspace.document(params.getTextDocument());
    return Definitions.at(document, Protocol.offset(document, params.getPosition())).stream()
        .map(Link::target)
        .map(target -> new Location(workspace.uri(target.file()), Protocol.range(target)))
        .toList();
  }

  @Override
  protected List<? extends Location> references(ReferenceParams params, CancelIndicator cancel) {
    Document document = workspace.document(params.getTextDocument());
    int caret = Protocol.offset(document, params.getPosition());
    return Reference.all(document, caret, workspace.modelsAround(document.file())).stream()
        .filter(found -> params.getContext().isIncludeDeclaration() || !found.isDeclaration())
        .map(Reference::location)
        .map(place -> new Location(workspace.uri(place.file()), Protocol.range(place)))
        .toList();
  }

  @Override
  protected List<? extends DocumentHighlight> documentHighlight(
      DocumentHighlightParams params, CancelIndicator cancel) {
    Document document = workspace.document(params.getTextDocument());
    return Occurrences.at(document, Protocol.offset(document, params.getPosition())).stream()
        .map(
            found ->
                new DocumentHighlight(
                    Protocol.range(document, found.span()),
                    found.isDeclaration()
                        ? DocumentHighlightKind.Write
                        : DocumentHighlightKind.Read))
        .toList();
  }

  @Override
  protected @Nullable Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>
      prepareRename(PrepareRenameParams params, CancelIndicator cancel) {
    Document document = workspace.document(params.getTextDocument());
    return Rename.target(document, Protocol.offset(document, params.getPosition()))
        .map(span -> Protocol.range(document, span))
        .map(Either3::<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>forFirst)
        .orElse(null);
  }

  @Override
  public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
    // The refusal is raised outside the request manager, which would log it as a fault.
    return getRequestManager()
        .runRead(cancel -> renamed(params, cancel))
        .thenApply(
            outcome -> {
              if (outcome instanceof Outcome.Refusal refusal) {
                throw new ResponseErrorException(
                    new ResponseError(ResponseErrorCode.RequestFailed, refusal.reason(), null));
              }
              return session().actions().edit((Outcome.Change) outcome);
            });
  }

  private Outcome renamed(RenameParams params, CancelIndicator cancel) {
    Document document = workspace.document(params.getTextDocument());
    int caret = Protocol.offset(document, params.getPosition());
    Set<Path> models = workspace.modelsAround(document.file());
    return Rename.of(document, caret, params.getNewName(), models, cancel::isCanceled);
  }

  @Override
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    return getRequestManager().runRead(cancel -> symbols(params.getTextDocument()));
  }

  private List<Either<SymbolInformation, DocumentSymbol>> symbols(TextDocumentIdentifier id) {
    Document document = workspace.document(id);
    Stream<DocumentSymbol> tree = Outline.of(document).stream().map(i -> Items.symbol(document, i));
    return session().client().nestsSymbols()
        ? tree.map(Either::<SymbolInformation, DocumentSymbol>forRight).toList()
        : tree.flatMap(symbol -> Items.flat(symbol, id.getUri()))
            .map(Either::<SymbolInformation, DocumentSymbol>forLeft)
            .toList();
  }

  @Override
  protected List<FoldingRange> foldingRange(
      FoldingRangeRequestParams params, CancelIndicator cancel) {
    Document document = workspace.document(params.getTextDocument());
    return Folding.of(document).stream().map(fold -> Items.fold(document, fold)).toList();
  }

  @Override
  protected List<? extends TextEdit> formatting(
      DocumentFormattingParams params, CancelIndicator cancel) {
    Document document = workspace.document(params.getTextDocument());
    return Protocol.edits(document, Formatting.of(document));
  }

  @Override
  protected List<? extends TextEdit> rangeFormatting(
      DocumentRangeFormattingParams params, CancelIndicator cancel) {
    Document document = workspace.document(params.getTextDocument());
    return Protocol.edits(
        document, Formatting.of(document, Protocol.span(document, params.getRange())));
  }

  @Override
  protected SemanticTokens semanticTokensFull(SemanticTokensParams params, CancelIndicator cancel) {
    return Tokens.of(workspace.document(params.getTextDocument()));
  }
}
