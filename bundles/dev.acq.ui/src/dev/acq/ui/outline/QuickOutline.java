package dev.acq.ui.outline;

import static java.util.Objects.requireNonNull;

import dev.acq.ide.outline.Outline;
import dev.acq.ide.outline.OutlineItem;
import dev.acq.ui.Latest;
import dev.acq.ui.editor.AcqEditor;
import dev.acq.ui.editor.EditorHandler;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.PopupDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** A pop-up list of a model's statements. Typing narrows it, and Enter goes to one. */
public final class QuickOutline extends PopupDialog {
  private static final int MOST_ROWS = 500;

  /** Opens it over the active editor. */
  public static final class Handler extends EditorHandler {
    @Override
    protected void execute(AcqEditor editor) {
      new QuickOutline(editor).open();
    }
  }

  private final AcqEditor editor;
  private List<OutlineItem> items = List.of();
  private @Nullable Text filter;
  private @Nullable TableViewer list;

  private QuickOutline(AcqEditor editor) {
    super(
        editor.widget().getShell(),
        INFOPOPUPRESIZE_SHELLSTYLE,
        true,
        false,
        false,
        false,
        false,
        "",
        null);
    this.editor = editor;
  }

  @Override
  protected Control createTitleControl(Composite parent) {
    filter = new Text(parent, SWT.NONE);
    filter.setMessage("Type words of a statement");
    GridDataFactory.fillDefaults().grab(true, false).span(2, 1).applyTo(filter);
    filter.addListener(SWT.Modify, event -> narrow());
    filter.addListener(SWT.KeyDown, this::pressed);
    return filter;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    list = new TableViewer(parent, SWT.SINGLE | SWT.FULL_SELECTION);
    list.setContentProvider(ArrayContentProvider.getInstance());
    list.setLabelProvider(
        new StyledCellLabelProvider() {
          @Override
          public void update(ViewerCell cell) {
            OutlinePage.label(cell, (OutlineItem) cell.getElement());
          }
        });
    Table table = list.getTable();
    GridDataFactory.fillDefaults().grab(true, true).hint(520, 320).applyTo(table);
    table.addListener(SWT.DefaultSelection, event -> go());
    table.addListener(
        SWT.MouseUp,
        event -> {
          if (table.getItem(new Point(event.x, event.y)) != null) {
            go();
          }
        });
    Latest.quiet(table, "Outlining the model")
        .request(
            0,
            cancellation -> flat(Outline.of(editor.model().document())).toList(),
            found -> {
              items = found;
              narrow();
            });
    return table;
  }

  @Override
  protected Control getFocusControl() {
    return requireNonNull(filter);
  }

  private static Stream<OutlineItem> flat(List<OutlineItem> items) {
    return items.stream().flatMap(item -> Stream.concat(Stream.of(item), flat(item.children())));
  }

  private void narrow() {
    List<String> words =
        List.of(requireNonNull(filter).getText().toLowerCase(Locale.ROOT).split(" "));
    requireNonNull(list)
        .setInput(
            items.stream()
                .filter(
                    item ->
                        words.stream()
                            .allMatch(
                                (item.label() + " " + item.detail()).toLowerCase(Locale.ROOT)
                                    ::contains))
                .limit(MOST_ROWS)
                .toList());
    list.getTable().setSelection(0);
  }

  private void pressed(Event key) {
    Table table = requireNonNull(list).getTable();
    if (key.character == SWT.CR) {
      key.doit = false;
      go();
    } else if (key.keyCode == SWT.ARROW_DOWN || key.keyCode == SWT.ARROW_UP) {
      key.doit = false;
      int step = key.keyCode == SWT.ARROW_DOWN ? 1 : -1;
      table.setSelection(
          Math.floorMod(table.getSelectionIndex() + step, Math.max(1, table.getItemCount())));
    }
  }

  private void go() {
    if (requireNonNull(list).getStructuredSelection().getFirstElement()
        instanceof OutlineItem item) {
      close();
      editor.part().selectAndReveal(item.selection().offset(), item.selection().length());
    }
  }
}
