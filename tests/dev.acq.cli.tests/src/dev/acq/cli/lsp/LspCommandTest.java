package dev.acq.cli.lsp;

import static dev.acq.cli.lsp.Editor.answer;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.FileRename;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameFilesParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Drives {@code acq lsp} as a process. Most tests share one, since starting it is most of the cost.
 */
class LspCommandTest {
  private static final String MODEL =
      """
      var a, b : 1..3
      library {
        relations <=, !=
      }
      positive up { a = 1, b = 2 }
      """;

  @TempDir static Path folder;
  private static Editor editor;

  @BeforeAll
  static void start() throws Exception {
    editor = new Editor(folder);
    assertTrue(editor.start().getHoverProvider().getLeft());
  }

  @AfterAll
  static void exitsCleanlyHavingWrittenNothingButTheProtocol() throws Exception {
    try (Editor ending = editor) {
      answer(ending.server.shutdown());
      ending.server.exit();
      assertEquals(0, ending.exitStatus());
      assertEquals("", ending.errors());
      assertEquals("", ending.strayOutput());
    }
  }

  private static Range range(int line, int from, int to) {
    return new Range(new Position(line, from), new Position(line, to));
  }

  private static boolean hasError(List<Diagnostic> diagnostics) {
    return diagnostics.stream().anyMatch(each -> each.getSeverity() == DiagnosticSeverity.Error);
  }

  private static TextDocumentIdentifier learned(String name, String text) throws Exception {
    TextDocumentIdentifier file = editor.open(folder.resolve(name), text);
    editor.await(folder.resolve(name), any -> true);
    return file;
  }

  private static List<String> lenses(TextDocumentIdentifier file) throws Exception {
    return answer(editor.text.codeLens(new CodeLensParams(file))).stream()
        .map(lens -> lens.getCommand().getTitle())
        .toList();
  }

  /** Chooses a code action, and applies the edit that the server then sends. */
  private static String fix(TextDocumentIdentifier file, Range at, String title) throws Exception {
    CodeActionParams params = new CodeActionParams(file, at, new CodeActionContext(List.of()));
    Command command =
        answer(editor.text.codeAction(params)).stream()
            .map(action -> action.getRight().getCommand())
            .filter(each -> each.getTitle().contains(title))
            .findFirst()
            .orElseThrow();
    answer(
        editor
            .server
            .getWorkspaceService()
            .executeCommand(
                new ExecuteCommandParams(command.getCommand(), command.getArguments())));
    TextEdit edit = editor.nextEdit().getChanges().get(file.getUri()).get(0);
    editor.change(file, edit.getRange(), edit.getNewText());
    return edit.getNewText();
  }

  @Test
  void reportsThatItLearns() throws Exception {
    editor.open(folder.resolve("busy.acq"), MODEL);
    editor.awaitProgress("Learning busy.acq");
  }

  @Test
  void showsTheLearnedModel() throws Exception {
    TextDocumentIdentifier file = learned("shown ü.acq", MODEL);
    assertTrue(lenses(file).contains("0 fixed, 1 excluded, 2 open"), lenses(file).toString());
    List<InlayHint> hints =
        answer(editor.text.inlayHint(new InlayHintParams(file, range(4, 0, 99))));
    assertTrue(hints.get(0).getLabel().getLeft().contains("xcludes"), hints.toString());
    Hover hover = answer(editor.text.hover(new HoverParams(file, new Position(0, 4))));
    String markdown = hover.getContents().getRight().getValue();
    assertTrue(markdown.contains("[up](" + file.getUri() + "#L5)"), markdown);
  }

  @Test
  void addsAQuestionAndLabelsIt() throws Exception {
    TextDocumentIdentifier file = learned("walk.acq", MODEL);
    assertTrue(fix(file, range(2, 2, 2), "most useful").startsWith("\nunlabelled { a = "));
    assertEquals("negative", fix(file, range(6, 0, 0), "negative"));
    editor.await(
        folder.resolve("walk.acq"),
        all ->
            all.stream().noneMatch(each -> each.getMessage().getLeft().contains("a <= b, a != b")));
    assertFalse(lenses(file).contains("0 fixed, 1 excluded, 2 open"));
  }

  @Test
  void reportsAMistakeAndMendsIt() throws Exception {
    Path path = folder.resolve("typo.acq");
    TextDocumentIdentifier file =
        editor.open(path, MODEL + "/* 😀 */ var size : 1..2 given sise > 1\r\n");
    assertEquals(range(5, 31, 35), editor.await(path, LspCommandTest::hasError).get(0).getRange());
    assertEquals("size", fix(file, range(5, 32, 32), "size"));
    editor.await(path, all -> !hasError(all));
  }

  @Test
  void marksAConflictOnItsRowAndLeavesNoneStale() throws Exception {
    Path table = Files.writeString(folder.resolve("log.csv"), "a,b,ok\n1,3,yes\n2,3,no\n");
    TextDocumentIdentifier file =
        editor.open(
            folder.resolve("rows.acq"), MODEL + "examples from \"log.csv\" labelled by ok\n");
    List<Diagnostic> conflicts = editor.await(table, LspCommandTest::hasError);
    assertTrue(conflicts.stream().anyMatch(each -> each.getRange().getStart().getLine() == 2));

    Files.writeString(table, "a,b,ok\n1,3,yes\n");
    FileEvent saved = new FileEvent(table.toUri().toString(), FileChangeType.Changed);
    editor
        .server
        .getWorkspaceService()
        .didChangeWatchedFiles(new DidChangeWatchedFilesParams(List.of(saved)));
    editor.await(table, List::isEmpty);

    Files.writeString(table, "a,b,ok\n2,3,no\n");
    editor.text.didSave(new DidSaveTextDocumentParams(file));
    editor.await(table, LspCommandTest::hasError);
    editor.text.didClose(new DidCloseTextDocumentParams(file));
    editor.await(table, List::isEmpty);
    editor.await(folder.resolve("rows.acq"), List::isEmpty);
  }

  @Test
  void theLastOfManyEditsWins() throws Exception {
    Path path = folder.resolve("burst.acq");
    TextDocumentIdentifier file = editor.open(path, MODEL);
    String typed = "expect converged";
    for (int i = 0; i < typed.length(); i++) {
      editor.change(file, range(5, i, i), typed.substring(i, i + 1));
    }
    editor.await(
        path, all -> all.stream().anyMatch(each -> each.getRange().equals(range(5, 0, 16))));
    assertFalse(lenses(file).get(0).contains("out of date"));
  }

  @Test
  void navigatesAndRenamesAcrossFiles() throws Exception {
    Path common = Files.writeString(folder.resolve("common.acq"), "\uFEFF" + MODEL);
    TextDocumentIdentifier file =
        learned("user.acq", "import \"common.acq\"\ngiven a < 3 or a > b\n");
    Position name = new Position(1, 6);
    assertEquals(
        List.of(new Location(common.toUri().toString(), range(0, 4, 5))),
        answer(editor.text.definition(new DefinitionParams(file, name))).getLeft());
    assertEquals(
        2, answer(editor.text.documentHighlight(new DocumentHighlightParams(file, name))).size());
    assertEquals(
        4,
        answer(editor.text.references(new ReferenceParams(file, name, new ReferenceContext(true))))
            .size());
    assertEquals(
        List.of(new TextEdit(range(0, 4, 5), "'in'"), new TextEdit(range(4, 14, 15), "'in'")),
        answer(editor.text.rename(new RenameParams(file, name, "in")))
            .getChanges()
            .get(common.toUri().toString()));
    Exception refusal =
        assertThrows(
            ExecutionException.class,
            () -> answer(editor.text.rename(new RenameParams(file, name, "b"))));
    assertTrue(refusal.getMessage().contains("already"), refusal.getMessage());
  }

  @Test
  void completesOutlinesFoldsColoursAndFormats() throws Exception {
    TextDocumentIdentifier file = learned("typed.acq", MODEL + "negative {b = 1}\n");
    List<CompletionItem> items =
        answer(editor.text.completion(new CompletionParams(file, new Position(5, 14))))
            .getRight()
            .getItems();
    assertEquals(
        List.of("1", "2", "3", "_"), items.stream().map(CompletionItem::getLabel).toList());
    assertEquals(
        List.of("a, b", "library", "up", "line 6"),
        answer(editor.text.documentSymbol(new DocumentSymbolParams(file))).stream()
            .map(Either::getRight)
            .map(DocumentSymbol::getName)
            .toList());
    assertEquals(
        3,
        answer(editor.text.foldingRange(new FoldingRangeRequestParams(file))).get(0).getEndLine());
    assertEquals(
        List.of(0, 0, 3, 0, 0, 0, 11, 1, 2, 0),
        answer(editor.text.semanticTokensFull(new SemanticTokensParams(file)))
            .getData()
            .subList(0, 10));
    assertEquals(
        List.of(new TextEdit(range(5, 10, 10), " "), new TextEdit(range(5, 15, 15), " ")),
        answer(
            editor.text.formatting(
                new DocumentFormattingParams(file, new FormattingOptions(2, true)))));
  }

  @Test
  void mendsTheImportsOfAFileThatIsRenamed() throws Exception {
    Path base = Files.writeString(folder.resolve("base.acq"), MODEL);
    TextDocumentIdentifier file = learned("top.acq", "import \"base.acq\"\n");
    FileRename rename =
        new FileRename(base.toUri().toString(), folder.resolve("lib/core.acq").toUri().toString());

    assertEquals(
        Map.of(file.getUri(), List.of(new TextEdit(range(0, 7, 17), "\"lib/core.acq\""))),
        answer(
                editor
                    .server
                    .getWorkspaceService()
                    .willRenameFiles(new RenameFilesParams(List.of(rename))))
            .getChanges());
  }

  @Test
  void takesWhatItDoesNotOfferCalmly() throws Exception {
    editor.server.cancelProgress(new WorkDoneProgressCancelParams(Either.forLeft("acq-1")));

    assertRefused(
        ResponseErrorCode.MethodNotFound,
        editor.server.getWorkspaceService().symbol(new WorkspaceSymbolParams("a")));
    assertEquals("", editor.errors());
  }

  @Test
  void servesOnlyBetweenInitializeAndShutdown() throws Exception {
    try (Editor other = new Editor(folder, "-Dlog4j.debug=true")) {
      CodeLensParams lenses = new CodeLensParams(other.open(folder.resolve("early.acq"), MODEL));
      assertRefused(ResponseErrorCode.ServerNotInitialized, other.text.codeLens(lenses));
      assertRefused(ResponseErrorCode.ServerNotInitialized, other.server.shutdown());
      other.start();
      assertEquals(List.of(), answer(other.text.codeLens(lenses)));
      InitializeParams again = new InitializeParams();
      again.setCapabilities(new ClientCapabilities());
      assertRefused(ResponseErrorCode.InvalidRequest, other.server.initialize(again));
      assertNull(answer(other.server.shutdown()));
      assertRefused(ResponseErrorCode.InvalidRequest, other.text.codeLens(lenses));
      other.server.exit();

      assertEquals(0, other.exitStatus());
      assertEquals("", other.strayOutput());
      assertTrue(other.errors().contains("log4j: "), other.errors());
    }
  }

  private static void assertRefused(ResponseErrorCode code, Future<?> request) {
    Throwable refusal = assertThrows(ExecutionException.class, () -> answer(request)).getCause();
    assertEquals(code.getValue(), ((ResponseErrorException) refusal).getResponseError().getCode());
  }

  @Test
  void endsWhenItsClientGoesAway() throws Exception {
    try (Editor other = new Editor(folder)) {
      other.start();
      other.open(folder.resolve("left.acq"), MODEL);
      other.hangUp();
      assertEquals(1, other.exitStatus());
      assertEquals("", other.errors());
    }
  }
}
