package dev.acq.ui.syntax;

import dev.acq.ui.Palette;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextInputListener;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITextViewerExtension2;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextAttribute;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.text.rules.DefaultDamagerRepairer;
import org.eclipse.jface.text.rules.IToken;
import org.eclipse.jface.text.rules.ITokenScanner;
import org.eclipse.jface.text.rules.RuleBasedScanner;
import org.eclipse.jface.text.rules.Token;
import org.eclipse.swt.SWT;
import org.jspecify.annotations.Nullable;

/** Colours the text as it is typed, without waiting for the parser. */
public final class SyntaxColours extends PresentationReconciler {
  /** Past this many characters, only the lines around those in sight are coloured at once. */
  private static final int LONG_TEXT = 30_000;

  private static final int LINES_AROUND_VIEW = 100;

  private @Nullable ITextViewer shown;

  /** The lines known to be coloured in a long text. */
  private int firstLine;

  private int lastLine = Integer.MAX_VALUE;

  @Override
  public void install(ITextViewer viewer) {
    shown = viewer;
    setDocumentPartitioning(Partitions.PARTITIONING);
    Partitions.install(viewer.getDocument());
    viewer.addTextInputListener(
        new ITextInputListener() {
          @Override
          public void inputDocumentAboutToBeChanged(
              @Nullable IDocument old, @Nullable IDocument next) {
            Partitions.install(next);
          }

          @Override
          public void inputDocumentChanged(@Nullable IDocument old, @Nullable IDocument next) {}
        });
    colour(IDocument.DEFAULT_CONTENT_TYPE, new CodeScanner());
    colour(Partitions.COMMENT, plain(new PaletteToken(Palette.COMMENT, SWT.NORMAL)));
    colour(Partitions.TEXT, plain(new PaletteToken(Palette.STRING, SWT.NORMAL)));
    colour(Partitions.NAME, plain(new Token(new TextAttribute(null))));
    super.install(viewer);
    viewer.addViewportListener(pixels -> colourInSight(viewer));
    viewer.getTextWidget().addListener(SWT.Resize, event -> colourInSight(viewer));
    Palette.onChange(viewer.getTextWidget(), viewer::invalidateTextPresentation);
  }

  @Override
  protected TextPresentation createPresentation(IRegion damage, IDocument document) {
    return super.createPresentation(
        shown == null || damage.getLength() < LONG_TEXT ? damage : aroundView(shown, document),
        document);
  }

  private void colourInSight(ITextViewer viewer) {
    IDocument document = viewer.getDocument();
    if (document != null
        && (viewer.getTopIndex() < firstLine || viewer.getBottomIndex() > lastLine)) {
      IRegion near = aroundView(viewer, document);
      ((ITextViewerExtension2) viewer)
          .invalidateTextPresentation(near.getOffset(), near.getLength());
    }
  }

  /** Moves the known lines to those around the view, and returns their region. */
  private IRegion aroundView(ITextViewer viewer, IDocument document) {
    int lines = document.getNumberOfLines();
    firstLine = Math.max(0, Math.min(viewer.getTopIndex(), lines) - LINES_AROUND_VIEW);
    lastLine = Math.max(firstLine, viewer.getBottomIndex()) + LINES_AROUND_VIEW;
    try {
      int start = document.getLineOffset(firstLine);
      return new Region(
          start,
          (lastLine + 1 < lines ? document.getLineOffset(lastLine + 1) : document.getLength())
              - start);
    } catch (BadLocationException e) {
      throw new IllegalStateException("The view is outside the text", e);
    }
  }

  private void colour(String partition, ITokenScanner scanner) {
    var repairer = new DefaultDamagerRepairer(scanner);
    setDamager(repairer, partition);
    setRepairer(repairer, partition);
  }

  private static ITokenScanner plain(IToken token) {
    var scanner = new RuleBasedScanner();
    scanner.setDefaultReturnToken(token);
    return scanner;
  }
}
