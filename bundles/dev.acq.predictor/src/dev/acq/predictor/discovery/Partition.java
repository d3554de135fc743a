package dev.acq.predictor.discovery;

import dev.acq.predictor.mining.Column;
import java.util.Arrays;
import java.util.List;

/** The rows that have values in one or two columns, in groups that agree in those. */
final class Partition {
  final List<Column> columns;

  /** Group after group. */
  final int[] rows;

  private final int[] starts;

  /** Within a group the rows keep their order. */
  Partition(List<Column> columns, int[] order) {
    this.columns = columns;
    int[] sorted = order;
    for (int i = columns.size() - 1; i >= 0; i--) {
      sorted = sortedBy(columns.get(i), sorted);
    }
    rows = sorted;
    Column first = columns.get(0);
    Column last = columns.get(columns.size() - 1);
    int[] found = new int[rows.length + 1];
    int groups = 0;
    for (int i = 0; i < rows.length; i++) {
      if (i == 0
          || first.code(rows[i]) != first.code(rows[i - 1])
          || last.code(rows[i]) != last.code(rows[i - 1])) {
        found[groups++] = i;
      }
    }
    found[groups] = rows.length;
    starts = Arrays.copyOf(found, groups + 1);
  }

  private static int[] sortedBy(Column column, int[] rows) {
    int[] next = column.count(rows);
    int total = 0;
    for (int code = 0; code < next.length; code++) {
      total += next[code];
      next[code] = total - next[code];
    }
    int[] sorted = new int[total];
    for (int row : rows) {
      if (column.code(row) != Column.NONE) {
        sorted[next[column.code(row)]++] = row;
      }
    }
    return sorted;
  }

  int groups() {
    return starts.length - 1;
  }

  int start(int group) {
    return starts[group];
  }

  int end(int group) {
    return starts[group + 1];
  }

  List<Integer> variables() {
    return columns.stream().map(Column::variable).toList();
  }
}
