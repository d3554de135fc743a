package dev.acq.ui.fixes;

import dev.acq.ide.fixes.Fix;
import dev.acq.ide.fixes.Fixes;
import dev.acq.ide.text.Sentences;
import dev.acq.ui.AcqPlugin;
import dev.acq.ui.Icon;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.model.LiveModel;
import dev.acq.ui.problems.ProblemAnnotations;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.dialogs.DialogSettings;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.quickassist.QuickAssistAssistant;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.IVerticalRulerInfo;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.jspecify.annotations.Nullable;

/** Offers the fixes at the caret, on Ctrl+1 and on a click on a problem in the ruler. */
public final class QuickAssist implements IQuickAssistProcessor {
  private final AcqEditor editor;

  private QuickAssist(AcqEditor editor) {
    this.editor = editor;
  }

  /** Replaces the Generic Editor's processor, which would add the fixes of saved markers again. */
  public static void install(AcqEditor editor) {
    var assist = new QuickAssist(editor);
    editor.viewer().getQuickAssistAssistant().setQuickAssistProcessor(assist);
    if (editor.viewer().getQuickAssistAssistant() instanceof QuickAssistAssistant popup) {
      popup.setRestoreCompletionProposalSize(popupSize());
    }
    editor
        .part()
        .setAction(
            ITextEditorActionConstants.RULER_CLICK,
            new Action() {
              @Override
              public void run() {
                assist.showForRuler();
              }
            });
  }

  /** The size that the user last gave the list; at first, one in which no label is cut off. */
  private static IDialogSettings popupSize() {
    IDialogSettings size =
        DialogSettings.getOrCreateSection(
            PlatformUI.getDialogSettingsProvider(AcqPlugin.instance().getBundle())
                .getDialogSettings(),
            "quickFixes");
    if (size.get(ContentAssistant.STORE_SIZE_X) == null) {
      size.put(ContentAssistant.STORE_SIZE_X, 520);
      size.put(ContentAssistant.STORE_SIZE_Y, 190);
    }
    return size;
  }

  private void showForRuler() {
    try {
      IRegion line =
          editor
              .buffer()
              .getLineInformation(
                  editor
                      .part()
                      .getAdapter(IVerticalRulerInfo.class)
                      .getLineOfLastMouseButtonActivity());
      ProblemAnnotations.at(editor.viewer(), line.getOffset(), line.getLength()).values().stream()
          .findFirst()
          .ifPresent(
              problem -> {
                editor.part().selectAndReveal(problem.getOffset(), 0);
                editor.viewer().doOperation(ISourceViewer.QUICK_ASSIST);
              });
    } catch (BadLocationException belowTheText) {
      return;
    }
  }

  @Override
  public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
    LiveModel model = editor.model();
    List<ICompletionProposal> proposals = new ArrayList<>();
    for (Fix fix : Fixes.at(model.document(), model.findings(), context.getOffset())) {
      proposals.add(
          new Proposal(Sentences.plain(fix.label()), () -> FixRunner.run(model.file(), fix)));
    }
    Offer.in(editor).forEach(offer -> proposals.add(new Proposal(offer.label(), offer.action())));
    return proposals.toArray(ICompletionProposal[]::new);
  }

  @Override
  public boolean canFix(Annotation annotation) {
    return false;
  }

  @Override
  public boolean canAssist(IQuickAssistInvocationContext context) {
    return true;
  }

  @Override
  public @Nullable String getErrorMessage() {
    return null;
  }

  private record Proposal(String label, Runnable action) implements ICompletionProposal {
    @Override
    public void apply(IDocument document) {
      action.run();
    }

    @Override
    public String getDisplayString() {
      return label;
    }

    @Override
    public Image getImage() {
      return Icon.FIX.image();
    }

    @Override
    public @Nullable Point getSelection(IDocument document) {
      return null;
    }

    @Override
    public @Nullable String getAdditionalProposalInfo() {
      return null;
    }

    @Override
    public @Nullable IContextInformation getContextInformation() {
      return null;
    }
  }
}
