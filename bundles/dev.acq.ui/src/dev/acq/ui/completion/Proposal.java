package dev.acq.ui.completion;

import dev.acq.ide.completion.Completion;
import dev.acq.ide.text.Span;
import dev.acq.ui.AcqPlugin;
import dev.acq.ui.Icon;
import java.util.stream.Stream;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.jface.text.link.LinkedPosition;
import org.eclipse.jface.text.link.LinkedPositionGroup;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.texteditor.link.EditorLinkedModeUI;
import org.jspecify.annotations.Nullable;

/**
 * A completion in the pop-up. Typing on narrows the list; Tab walks through a template's fields.
 */
final class Proposal
    implements ICompletionProposal, ICompletionProposalExtension2, ICompletionProposalExtension6 {
  private final Completion completion;
  private final int invokedAt;
  private Point selection = new Point(0, 0);

  Proposal(Completion completion, int invokedAt) {
    this.completion = completion;
    this.invokedAt = invokedAt;
  }

  @Override
  public void apply(ITextViewer viewer, char trigger, int stateMask, int caret) {
    try {
      replace(viewer.getDocument(), caret);
      if (!completion.fields().isEmpty()) {
        linkFields(viewer);
      }
    } catch (BadLocationException e) {
      AcqPlugin.log("Could not insert a completion", e);
    }
  }

  @Override
  public void apply(IDocument document) {
    try {
      replace(document, invokedAt);
    } catch (BadLocationException e) {
      AcqPlugin.log("Could not insert a completion", e);
    }
  }

  private void replace(IDocument document, int caret) throws BadLocationException {
    Span span = completion.span();
    document.replace(span.offset(), span.length() + caret - invokedAt, completion.text());
    selection = new Point(span.offset() + completion.text().length(), 0);
  }

  private void linkFields(ITextViewer viewer) throws BadLocationException {
    var fields = new LinkedModeModel();
    int order = 0;
    for (Span field : completion.fields()) {
      var group = new LinkedPositionGroup();
      group.addPosition(
          new LinkedPosition(
              viewer.getDocument(),
              completion.span().offset() + field.offset(),
              field.length(),
              order++));
      fields.addGroup(group);
    }
    fields.forceInstall();
    var mode = new EditorLinkedModeUI(fields, viewer);
    mode.setExitPosition(viewer, selection.x, 0, Integer.MAX_VALUE);
    mode.enter();
    selection =
        new Point(mode.getSelectedRegion().getOffset(), mode.getSelectedRegion().getLength());
  }

  @Override
  public boolean validate(IDocument document, int caret, @Nullable DocumentEvent event) {
    int start = completion.span().offset();
    try {
      String typed = document.get(start, caret - start);
      return caret == invokedAt
          || Stream.of(completion.text(), completion.label(), completion.text().replace("'", ""))
              .anyMatch(text -> text.regionMatches(true, 0, typed, 0, typed.length()));
    } catch (BadLocationException beforeTheStart) {
      return false;
    }
  }

  @Override
  public Point getSelection(IDocument document) {
    return selection;
  }

  @Override
  public String getDisplayString() {
    return getStyledDisplayString().getString();
  }

  @Override
  public StyledString getStyledDisplayString() {
    var label = new StyledString(completion.label());
    return completion.detail().isEmpty()
        ? label
        : label.append(" – " + completion.detail(), StyledString.QUALIFIER_STYLER);
  }

  @Override
  public Image getImage() {
    Icon icon =
        switch (completion.kind()) {
          case VALUE, PARAMETER -> Icon.SYMBOL;
          case VARIABLE -> Icon.VARIABLE;
          case CONSTANT -> Icon.CONSTANT;
          case DOMAIN -> Icon.DOMAIN;
          case RELATION, FUNCTION -> Icon.RELATION;
          case CANDIDATE -> Icon.CANDIDATE;
          case EXAMPLE -> Icon.POSITIVE;
          case FILE -> Icon.TABLE;
          case OPTION, KEYWORD -> Icon.KEYWORD;
          case TEMPLATE -> Icon.TEMPLATE;
        };
    return icon.image();
  }

  @Override
  public @Nullable String getAdditionalProposalInfo() {
    return null;
  }

  @Override
  public @Nullable IContextInformation getContextInformation() {
    return null;
  }

  @Override
  public void selected(ITextViewer viewer, boolean smartToggle) {}

  @Override
  public void unselected(ITextViewer viewer) {}
}
