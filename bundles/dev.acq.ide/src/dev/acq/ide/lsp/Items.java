package dev.acq.ide.lsp;

import dev.acq.ide.Document;
import dev.acq.ide.completion.Completion;
import dev.acq.ide.folding.Fold;
import dev.acq.ide.outline.OutlineItem;
import dev.acq.ide.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.InsertTextMode;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Completions, outline items and folds in the protocol's form. */
final class Items {
  private Items() {}

  static CompletionList completions(Document document, List<Completion> found, boolean snippets) {
    List<CompletionItem> items = new ArrayList<>();
    for (Completion completion : found) {
      CompletionItem item = new CompletionItem(completion.label());
      item.setKind(kindOf(completion.kind()));
      item.setDetail(completion.detail());
      item.setSortText(String.format(Locale.ROOT, "%04d", items.size()));
      // Clients filter by the text that is replaced, which may lack the label's quote.
      String typed = completion.span().of(document.text());
      boolean quoted = typed.startsWith("'") || typed.startsWith("\"");
      item.setFilterText(quoted ? typed : completion.label().replaceFirst("^['\"]", ""));
      boolean asSnippet = snippets && !completion.fields().isEmpty();
      item.setInsertTextFormat(asSnippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText);
      item.setInsertTextMode(InsertTextMode.AsIs);
      String text = asSnippet ? snippet(completion) : completion.text();
      item.setTextEdit(
          Either.forLeft(new TextEdit(Protocol.range(document, completion.span()), text)));
      items.add(item);
    }
    return new CompletionList(true, items);
  }

  private static String snippet(Completion completion) {
    StringBuilder snippet = new StringBuilder();
    String text = completion.text();
    int copied = 0;
    int number = 1;
    for (Span field : completion.fields()) {
      snippet.append(literal(text.substring(copied, field.offset())));
      snippet.append("${").append(number++).append(':').append(literal(field.of(text))).append('}');
      copied = field.end();
    }
    return snippet + literal(text.substring(copied));
  }

  private static String literal(String text) {
    return text.replaceAll("[\\\\$}]", "\\\\$0");
  }

  static DocumentSymbol symbol(Document document, OutlineItem item) {
    return new DocumentSymbol(
        item.label(),
        kindOf(item.kind()),
        Protocol.range(document, item.span()),
        Protocol.range(document, item.selection()),
        item.detail(),
        item.children().stream().map(child -> symbol(document, child)).toList());
  }

  /** For a client that takes no tree. */
  @SuppressWarnings("deprecation")
  static Stream<SymbolInformation> flat(DocumentSymbol symbol, String uri) {
    Location location = new Location(uri, symbol.getRange());
    return Stream.concat(
        Stream.of(new SymbolInformation(symbol.getName(), symbol.getKind(), location)),
        symbol.getChildren().stream().flatMap(child -> flat(child, uri)));
  }

  static FoldingRange fold(Document document, Fold fold) {
    Range range = Protocol.range(document, fold.span());
    FoldingRange folding = new FoldingRange(range.getStart().getLine(), range.getEnd().getLine());
    folding.setKind(fold.isComment() ? FoldingRangeKind.Comment : FoldingRangeKind.Region);
    return folding;
  }

  private static CompletionItemKind kindOf(Completion.Kind kind) {
    return switch (kind) {
      case VALUE -> CompletionItemKind.EnumMember;
      case PARAMETER, VARIABLE -> CompletionItemKind.Variable;
      case CONSTANT -> CompletionItemKind.Constant;
      case DOMAIN -> CompletionItemKind.Enum;
      case RELATION, FUNCTION -> CompletionItemKind.Function;
      case CANDIDATE, EXAMPLE -> CompletionItemKind.Reference;
      case OPTION -> CompletionItemKind.Property;
      case FILE -> CompletionItemKind.File;
      case KEYWORD -> CompletionItemKind.Keyword;
      case TEMPLATE -> CompletionItemKind.Snippet;
    };
  }

  private static SymbolKind kindOf(OutlineItem.Kind kind) {
    return switch (kind) {
      case IMPORT, TABLE -> SymbolKind.File;
      case CONSTANT -> SymbolKind.Constant;
      case DOMAIN -> SymbolKind.Enum;
      case VARIABLE -> SymbolKind.Variable;
      case RELATION, RULE -> SymbolKind.Function;
      case GIVEN, CANDIDATE -> SymbolKind.Operator;
      case LIBRARY, GROUP -> SymbolKind.Namespace;
      case POSITIVE, NEGATIVE, UNLABELLED, PREDICTION -> SymbolKind.Object;
      case EXPECTATION -> SymbolKind.Boolean;
      case SETTING -> SymbolKind.Property;
    };
  }
}
