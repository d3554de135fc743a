package dev.acq.ui.completion;

import dev.acq.ide.Document;
import dev.acq.ide.completion.Completions;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.model.LiveModel;
import java.util.Optional;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;

/**
 * Proposes keywords, names, values and templates. The Generic Editor calls it in the background.
 */
public final class CompletionProcessor implements IContentAssistProcessor {
  @Override
  public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
    Optional<LiveModel> model =
        PlatformUI.getWorkbench()
            .getDisplay()
            .syncCall(() -> AcqEditor.of(viewer).map(AcqEditor::model));
    return model.stream()
        .flatMap(
            live -> {
              Document document = live.document();
              return Completions.at(
                  document, live.findings(), Math.min(offset, document.text().length()))
                  .stream();
            })
        .map(completion -> new Proposal(completion, offset))
        .toArray(ICompletionProposal[]::new);
  }

  @Override
  public IContextInformation @Nullable [] computeContextInformation(
      ITextViewer viewer, int offset) {
    return null;
  }

  @Override
  public char @Nullable [] getCompletionProposalAutoActivationCharacters() {
    return null;
  }

  @Override
  public char @Nullable [] getContextInformationAutoActivationCharacters() {
    return null;
  }

  @Override
  public @Nullable String getErrorMessage() {
    return null;
  }

  @Override
  public @Nullable IContextInformationValidator getContextInformationValidator() {
    return null;
  }
}
