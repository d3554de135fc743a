package dev.acq.ide.lsp;

import com.google.gson.JsonPrimitive;
import dev.acq.core.Cancellation;
import dev.acq.ide.fixes.Fix;
import dev.acq.ide.text.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;

/**
 * Quick fixes as code actions. Each is a command, so that its edit is worked out when it is chosen,
 * against the text as it is by then.
 */
final class Actions {
  static final String COMMAND = "acq.fix";

  /** Clients ask on every move of the caret, and only their last few menus can still be open. */
  private static final int REMEMBERED = 200;

  private record Offer(Path model, Fix fix) {}

  private final Workspace workspace;
  private final LanguageClient connection;
  private final Client client;
  private final NavigableMap<Integer, Offer> offers = new TreeMap<>();

  Actions(Workspace workspace, LanguageClient connection, Client client) {
    this.workspace = workspace;
    this.connection = connection;
    this.client = client;
  }

  synchronized Either<Command, CodeAction> offer(Path model, Fix fix) {
    int id = offers.isEmpty() ? 0 : offers.lastKey() + 1;
    offers.put(id, new Offer(model, fix));
    offers.remove(id - REMEMBERED);
    CodeAction action = new CodeAction(fix.label());
    action.setKind(CodeActionKind.QuickFix);
    action.setCommand(new Command(fix.label(), COMMAND, List.of(id)));
    return Either.forRight(action);
  }

  /**
   * Works out a fix, and asks the client to apply it or to show why it cannot be. If the text
   * changes meanwhile, it starts again.
   */
  void execute(ExecuteCommandParams params, Cancellation cancellation) {
    Optional<Offer> offer = find(params);
    if (offer.isEmpty()) {
      refuse("This fix is no longer on offer. Ask for it again.");
      return;
    }
    while (!attempt(offer.get(), cancellation)) {
      cancellation.check();
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The client tells its user if an edit fails.
  private boolean attempt(Offer offer, Cancellation cancellation) {
    int revision = workspace.revision();
    Cancellation outdated = () -> cancellation.isCancelled() || workspace.revision() != revision;
    try {
      Outcome outcome = offer.fix().apply(workspace.document(offer.model()), outdated);
      if (outcome instanceof Outcome.Change change) {
        WorkspaceEdit edit = edit(change);
        outdated.check();
        connection.applyEdit(new ApplyWorkspaceEditParams(edit));
      } else if (outcome instanceof Outcome.Refusal refusal) {
        refuse(refusal.reason());
      }
      return true;
    } catch (CancellationException e) {
      return false;
    }
  }

  void refuse(String reason) {
    connection.showMessage(new MessageParams(MessageType.Warning, reason));
  }

  private synchronized Optional<Offer> find(ExecuteCommandParams params) {
    List<Object> arguments = Objects.requireNonNullElse(params.getArguments(), List.of());
    return arguments.size() == 1 && arguments.get(0) instanceof JsonPrimitive id && id.isNumber()
        ? Optional.ofNullable(offers.get(id.getAsInt()))
        : Optional.empty();
  }

  /** With the versions that it is for, where the client can check them. */
  WorkspaceEdit edit(Outcome.Change change) {
    Map<String, List<TextEdit>> plain = new LinkedHashMap<>();
    List<Either<TextDocumentEdit, ResourceOperation>> versioned = new ArrayList<>();
    change
        .edits()
        .forEach(
            (file, edits) -> {
              String uri = workspace.uri(file);
              List<TextEdit> converted = Protocol.edits(workspace.document(file), edits);
              plain.put(uri, converted);
              versioned.add(
                  Either.forLeft(
                      new TextDocumentEdit(
                          new VersionedTextDocumentIdentifier(uri, workspace.version(file)),
                          converted.stream()
                              .map(Either::<TextEdit, SnippetTextEdit>forLeft)
                              .toList())));
            });
    return client.checksVersions() ? new WorkspaceEdit(versioned) : new WorkspaceEdit(plain);
  }
}
