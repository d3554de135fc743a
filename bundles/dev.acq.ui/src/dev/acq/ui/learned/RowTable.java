package dev.acq.ui.learned;

import dev.acq.ui.Controls;
import dev.acq.ui.Icon;
import dev.acq.ui.Latest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** A table that sorts and filters in the background, and makes only the rows in sight. */
final class RowTable<T> {
  /** The toolkit takes time for every row, even an unseen one. The filter reaches the rest. */
  private static final int MOST_ROWS = 2_000;

  private static final Pattern NUMBER = Pattern.compile("\\d{1,10}");

  /** A column, which sorts by its text, and by value where that holds numbers. */
  record Column<T>(String title, int weight, Function<T, String> text) {}

  private record Keyed<T>(String key, T row) {}

  private final Table table;
  private final Label footer;
  private final List<Column<T>> columns;
  private final Latest arranging;
  private List<T> all = List.of();
  private List<T> shown = List.of();
  private Predicate<T> filter = row -> true;
  private Runnable arranged = () -> {};

  RowTable(Composite parent, List<Column<T>> columns, BiConsumer<T, TableItem> decorate) {
    this.columns = columns;
    var control = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(control);
    var holder = new Composite(control, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).hint(100, 40).applyTo(holder);
    var widths = new TableColumnLayout();
    holder.setLayout(widths);
    table = new Table(holder, SWT.VIRTUAL | SWT.SINGLE | SWT.FULL_SELECTION);
    table.setHeaderVisible(true);
    for (Column<T> column : columns) {
      var header = new TableColumn(table, SWT.NONE);
      header.setText(column.title());
      widths.setColumnData(header, new ColumnWeightData(column.weight(), 70));
      header.addListener(SWT.Selection, event -> sortBy(header));
    }
    table.addListener(
        SWT.SetData,
        event -> {
          if (event.index < shown.size()) {
            T row = shown.get(event.index);
            var item = (TableItem) event.item;
            item.setText(
                columns.stream().map(column -> column.text().apply(row)).toArray(String[]::new));
            decorate.accept(row, item);
          }
        });
    // GTK rebuilds its cell renderers for the first image, which it must not do while drawing.
    var first = new TableItem(table, SWT.NONE);
    first.setImage(Icon.OPEN.image());
    first.dispose();
    footer = new Label(control, SWT.NONE);
    GridDataFactory.fillDefaults().indent(6, 0).exclude(true).applyTo(footer);
    arranging = Latest.quiet(table, "Sorting the learned model");
  }

  Control control() {
    return footer.getParent();
  }

  Table table() {
    return table;
  }

  /** Runs an action whenever other rows have come into the table. */
  void onArranged(Runnable action) {
    arranged = action;
  }

  Optional<T> selected() {
    int index = table.getSelectionIndex();
    return index < 0 || index >= shown.size() ? Optional.empty() : Optional.of(shown.get(index));
  }

  /** Shows the rows that pass a test and hold every word of a query. */
  void show(List<T> rows, Predicate<T> test, String query) {
    List<String> words = List.of(query.toLowerCase(Locale.ROOT).strip().split("\\s+"));
    all = rows;
    filter =
        query.isBlank()
            ? test
            : test.and(
                row ->
                    words.stream()
                        .allMatch(textOf(row, columns).toLowerCase(Locale.ROOT)::contains));
    arrange();
  }

  private void sortBy(TableColumn header) {
    table.setSortDirection(
        header.equals(table.getSortColumn()) && table.getSortDirection() == SWT.UP
            ? SWT.DOWN
            : SWT.UP);
    table.setSortColumn(header);
    arrange();
  }

  private void arrange() {
    List<T> rows = all;
    Predicate<T> test = filter;
    Optional<Column<T>> order =
        Optional.ofNullable(table.getSortColumn())
            .map(header -> columns.get(table.indexOf(header)));
    Comparator<Keyed<T>> byKey =
        Comparator.comparing(
            Keyed::key,
            table.getSortDirection() == SWT.DOWN
                ? Comparator.<String>reverseOrder()
                : Comparator.<String>naturalOrder());
    arranging.request(
        0,
        cancellation -> {
          List<Keyed<T>> kept = new ArrayList<>();
          for (T row : rows) {
            cancellation.check();
            if (test.test(row)) {
              kept.add(
                  new Keyed<>(
                      order.map(column -> sortKey(column.text().apply(row))).orElse(""), row));
            }
          }
          return kept.stream().sorted(byKey).map(Keyed::row).toList();
        },
        this::fill);
  }

  /** The selection stays on a row that reads the same, but for its first column, the status. */
  private void fill(List<T> rows) {
    List<Column<T>> identity = columns.subList(1, columns.size());
    Optional<String> before = selected().map(row -> textOf(row, identity));
    shown = rows.subList(0, Math.min(rows.size(), MOST_ROWS));
    resize(shown.size());
    table.clearAll();
    if (!shown.isEmpty()) {
      table.setSelection(
          before
              .map(
                  text ->
                      IntStream.range(0, shown.size())
                          .filter(index -> textOf(shown.get(index), identity).equals(text))
                          .findFirst()
                          .orElse(0))
              .orElse(0));
    }

    footer.setText(
        String.format(
            Locale.ROOT,
            "The first %,d of %,d. Filter or sort to see the others.",
            shown.size(),
            rows.size()));
    Controls.include(footer, rows.size() > shown.size());
    arranged.run();
  }

  /**
   * When GTK removes the row with the cursor, it asks for the next row's data, and SWT then makes
   * an item that outlives its row and can crash the process. So the cursor's row goes last.
   */
  private void resize(int count) {
    if (count < table.getItemCount()) {
      table.select(0);
      table.setItemCount(Math.max(1, count));
    }
    table.setItemCount(count);
  }

  private String textOf(T row, List<Column<T>> of) {
    return of.stream().map(column -> column.text().apply(row)).collect(Collectors.joining("\t"));
  }

  private static String sortKey(String text) {
    return NUMBER
        .matcher(text.toLowerCase(Locale.ROOT))
        .replaceAll(number -> "0".repeat(10 - number.group().length()) + number.group());
  }
}
