package dev.acq.ui.outline;

import dev.acq.ide.outline.Outline;
import dev.acq.ide.outline.OutlineItem;
import dev.acq.ui.Icon;
import dev.acq.ui.Latest;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.model.LiveModel;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;
import org.jspecify.annotations.Nullable;

/** Lists a model's statements. A click selects one in the editor. */
final class OutlinePage extends ContentOutlinePage {
  private static final int TYPING_PAUSE_MILLIS = 300;

  private static final int ROWS_AT_ONCE = 100;

  private final AcqEditor editor;
  private List<OutlineItem> items = List.of();
  private int version = -1;

  /** An item by its place in the tree, so that rows stay expanded and selected through edits. */
  private record Node(@Nullable Node parent, int index) {}

  OutlinePage(AcqEditor editor) {
    this.editor = editor;
  }

  @Override
  public void createControl(Composite parent) {
    super.createControl(parent);
    TreeViewer tree = getTreeViewer();
    tree.setUseHashlookup(true);
    tree.setDisplayIncrementally(ROWS_AT_ONCE);
    tree.setContentProvider(new Content());
    tree.setLabelProvider(
        new StyledCellLabelProvider() {
          @Override
          public void update(ViewerCell cell) {
            item((Node) cell.getElement()).ifPresent(item -> label(cell, item));
          }
        });
    tree.setInput(this);
    tree.getTree().addListener(SWT.Selection, event -> reveal(false));
    tree.getTree().addListener(SWT.DefaultSelection, event -> reveal(true));

    LiveModel model = editor.model();
    Latest latest = Latest.quiet(tree.getControl(), "Outlining the model");
    Runnable update =
        () -> {
          if (version != model.version()) {
            version = model.version();
            latest.request(
                items.isEmpty() ? 0 : TYPING_PAUSE_MILLIS,
                cancellation -> Outline.of(model.document()),
                fresh -> {
                  items = fresh;
                  tree.refresh();
                });
          }
        };
    editor.track(update);
    tree.getControl().addListener(SWT.Dispose, event -> model.removeListener(update));
  }

  private void reveal(boolean focus) {
    if (getTreeViewer().getStructuredSelection().getFirstElement() instanceof Node node) {
      item(node)
          .ifPresent(
              item ->
                  editor
                      .part()
                      .selectAndReveal(item.selection().offset(), item.selection().length()));
      if (focus) {
        editor.part().getSite().getPage().activate(editor.part());
      }
    }
  }

  private List<OutlineItem> children(@Nullable Object parent) {
    return parent instanceof Node node
        ? item(node).map(OutlineItem::children).orElse(List.of())
        : items;
  }

  private Optional<OutlineItem> item(Node node) {
    List<OutlineItem> siblings = children(node.parent());
    return node.index() < siblings.size()
        ? Optional.of(siblings.get(node.index()))
        : Optional.empty();
  }

  static void label(ViewerCell cell, OutlineItem item) {
    StyledString label =
        new StyledString(item.label()).append(" " + item.detail(), StyledString.QUALIFIER_STYLER);
    cell.setText(label.getString());
    cell.setStyleRanges(label.getStyleRanges());
    cell.setImage(icon(item.kind()).image());
  }

  private static Icon icon(OutlineItem.Kind kind) {
    return switch (kind) {
      case IMPORT -> Icon.MODEL;
      case CONSTANT -> Icon.CONSTANT;
      case DOMAIN -> Icon.DOMAIN;
      case VARIABLE -> Icon.VARIABLE;
      case RELATION -> Icon.RELATION;
      case GIVEN -> Icon.GIVEN;
      case LIBRARY -> Icon.LIBRARY;
      case CANDIDATE -> Icon.CANDIDATE;
      case RULE -> Icon.RULE;
      case POSITIVE -> Icon.POSITIVE;
      case NEGATIVE -> Icon.NEGATIVE;
      case UNLABELLED -> Icon.OPEN;
      case TABLE, GROUP -> Icon.TABLE;
      case EXPECTATION -> Icon.EXPECT;
      case PREDICTION -> Icon.PREDICT;
      case SETTING -> Icon.KEYWORD;
    };
  }

  private final class Content implements ITreeContentProvider {
    @Override
    public Object[] getElements(Object page) {
      return getChildren(page);
    }

    @Override
    public Object[] getChildren(Object parent) {
      return IntStream.range(0, children(parent).size())
          .mapToObj(index -> new Node(parent instanceof Node above ? above : null, index))
          .toArray();
    }

    @Override
    public boolean hasChildren(Object element) {
      return element instanceof Node && !children(element).isEmpty();
    }

    @Override
    public @Nullable Object getParent(Object element) {
      return element instanceof Node node ? node.parent() : null;
    }
  }
}
