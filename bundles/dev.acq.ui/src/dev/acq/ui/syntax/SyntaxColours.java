package dev.acq.ui.syntax;

import dev.acq.ui.Palette;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextInputListener;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.TextAttribute;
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
  @Override
  public void install(ITextViewer viewer) {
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
    Palette.onChange(viewer.getTextWidget(), viewer::invalidateTextPresentation);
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
