package dev.acq.ui.search;

import dev.acq.ui.Icon;
import dev.acq.ui.files.Editors;
import java.util.Comparator;
import java.util.stream.Stream;
import org.eclipse.jface.viewers.IStructuredContentProvider;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.search.ui.text.AbstractTextSearchViewPage;
import org.eclipse.search.ui.text.Match;

/** Lists the lines that refer to a name, by file. */
public final class ReferencesPage extends AbstractTextSearchViewPage {
  private static final int ROWS_AT_ONCE = 1_000;

  public ReferencesPage() {
    super(FLAG_LAYOUT_FLAT);
  }

  @Override
  protected void configureTableViewer(TableViewer viewer) {
    viewer.setUseHashlookup(true);
    viewer.setDisplayIncrementally(ROWS_AT_ONCE);
    viewer.setContentProvider(
        (IStructuredContentProvider)
            input ->
                Stream.of(((References) input).getElements())
                    .map(References.Line.class::cast)
                    .sorted(
                        Comparator.comparing(References.Line::file)
                            .thenComparingInt(References.Line::number))
                    .toArray());
    viewer.setLabelProvider(
        new StyledCellLabelProvider() {
          @Override
          public void update(ViewerCell cell) {
            if (cell.getElement() instanceof References.Line line) {
              StyledString label =
                  new StyledString(
                          line.file().getFileName() + ":" + line.number() + ": ",
                          StyledString.QUALIFIER_STYLER)
                      .append(line.text());
              cell.setText(label.getString());
              cell.setStyleRanges(label.getStyleRanges());
              cell.setImage(Icon.MODEL.image());
            }
          }
        });
  }

  @Override
  protected void configureTreeViewer(TreeViewer viewer) {
    throw new IllegalStateException("This page is only ever a list");
  }

  @Override
  protected void elementsChanged(Object[] lines) {
    getViewer().refresh();
  }

  @Override
  protected void clear() {
    getViewer().refresh();
  }

  @Override
  protected void showMatch(Match match, int offset, int length, boolean focus) {
    Editors.open(((References.Line) match.getElement()).file(), focus)
        .ifPresent(editor -> editor.selectAndReveal(offset, length));
  }
}
