package dev.acq.predictor.discovery;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.EditDistance;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.rules.Quantity;
import dev.acq.predictor.weights.Shuffle;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The examples by row and by column, as every search for rules needs them. */
final class Profile {
  final Vocabulary vocabulary;
  final List<Column> columns;
  final int[][] rows;
  final Cancellation cancellation;

  /** All rows in a random order, so that the first few are a fair sample of a sorted table. */
  final int[] shuffled;

  Profile(
      Vocabulary vocabulary,
      List<Assignment> examples,
      List<Column> columns,
      Cancellation cancellation) {
    this.vocabulary = vocabulary;
    this.columns = columns;
    this.rows = examples.stream().map(Assignment::view).toArray(int[][]::new);
    this.cancellation = cancellation;
    this.shuffled = IntStream.range(0, rows.length).toArray();
    Shuffle.inPlace(shuffled, new SplittableRandom(1));
  }

  /** The columns with several values. */
  List<Column> varying() {
    return columns.stream().filter(each -> each.size() > 1).toList();
  }

  /** Of those, the numbers, dates and times. */
  List<Column> numeric() {
    return varying().stream().filter(each -> each.domain().sort() == Sort.INTEGER).toList();
  }

  Quantity quantity(Column column) {
    return Quantity.of(vocabulary.variable(column.variable()));
  }

  String text(Column column, int code) {
    return vocabulary.text(column.variable(), column.value(code));
  }

  /** Whether one symbol of a column could be a slip for another. */
  boolean looksLike(Column column, int code, int meant) {
    return column.domain().sort() == Sort.SYMBOL
        && EditDistance.isSlip(text(column, code), text(column, meant));
  }
}
