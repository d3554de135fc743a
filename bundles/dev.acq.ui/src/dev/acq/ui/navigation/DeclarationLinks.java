package dev.acq.ui.navigation;

import dev.acq.ide.navigation.Definitions;
import dev.acq.ide.navigation.Link;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.files.Editors;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.AbstractHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;

/** Leads from a name to its declaration, and into imports and tables, on F3 and Ctrl+click. */
public final class DeclarationLinks extends AbstractHyperlinkDetector {
  @Override
  public IHyperlink @Nullable [] detectHyperlinks(
      ITextViewer viewer, IRegion region, boolean several) {
    return AcqEditor.of(getAdapter(ITextEditor.class))
        .flatMap(editor -> Definitions.at(editor.model().document(), region.getOffset()))
        .map(definition -> new IHyperlink[] {new Jump(definition)})
        .orElse(null);
  }

  private record Jump(Link definition) implements IHyperlink {
    @Override
    public IRegion getHyperlinkRegion() {
      return new Region(definition.span().offset(), definition.span().length());
    }

    @Override
    public @Nullable String getTypeLabel() {
      return null;
    }

    @Override
    public String getHyperlinkText() {
      return "Open Declaration";
    }

    @Override
    public void open() {
      Editors.reveal(definition.target(), true);
    }
  }
}
