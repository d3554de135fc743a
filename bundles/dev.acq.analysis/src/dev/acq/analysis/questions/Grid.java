package dev.acq.analysis.questions;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.learner.questions.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A question's values for one array, or for all the plain variables as one column.
 *
 * @param title the array's name; empty for the plain variables
 * @param columns headers, from the last axis; none for the plain variables
 * @param rows headers, from the other axes ({@code Mon, early}); one empty header for an array of
 *     one dimension
 * @param cells row by row
 */
public record Grid(String title, List<String> columns, List<String> rows, List<List<Cell>> cells) {
  /**
   * One value.
   *
   * @param text empty where a partial question leaves the variable out
   * @param changed whether it differs from the known solution that the question is close to
   */
  public record Cell(String text, boolean changed) {}

  /**
   * The inputs first, if there are any; the plain variables, then each array. What has no value at
   * all is left out.
   */
  public static List<Grid> of(Question question, Vocabulary vocabulary) {
    Stream<Grid> inputs =
        QuestionInstance.of(question).map(QuestionInstance::constants).stream()
            .flatMap(
                known ->
                    ofValues(
                        new Question(known.values(), false, List.of(), Optional.empty(), 0, false),
                        known.vocabulary())
                        .stream());
    return Stream.concat(
            inputs, ofValues(question, QuestionInstance.vocabulary(question, vocabulary)).stream())
        .toList();
  }

  private static List<Grid> ofValues(Question question, Vocabulary vocabulary) {
    List<Grid> grids = new ArrayList<>();
    List<Variable> plain =
        question
            .values()
            .assigned()
            .mapToObj(vocabulary::variable)
            .filter(each -> each.shape().isScalar())
            .toList();
    if (!plain.isEmpty()) {
      List<List<Cell>> cells =
          plain.stream().map(each -> List.of(cell(question, vocabulary, each.index()))).toList();
      grids.add(new Grid("", List.of(), plain.stream().map(Variable::name).toList(), cells));
    }
    for (ArrayShape shape : vocabulary.shapes()) {
      if (!shape.isScalar()
          && IntStream.range(shape.first(), shape.first() + shape.size())
              .anyMatch(question.values()::has)) {
        grids.add(ofArray(question, vocabulary, shape));
      }
    }
    return grids;
  }

  private static Grid ofArray(Question question, Vocabulary vocabulary, ArrayShape shape) {
    Domain last = shape.axes().get(shape.axes().size() - 1);
    List<String> columns =
        last.values().mapToObj(value -> vocabulary.symbols().text(last, value)).toList();
    List<String> rows = new ArrayList<>();
    List<List<Cell>> cells = new ArrayList<>();
    for (int first = shape.first(); first < shape.first() + shape.size(); first += last.size()) {
      rows.add(rowHeader(vocabulary, shape, first));
      cells.add(
          IntStream.range(first, first + last.size())
              .mapToObj(each -> cell(question, vocabulary, each))
              .toList());
    }
    return new Grid(shape.name(), columns, List.copyOf(rows), List.copyOf(cells));
  }

  private static String rowHeader(Vocabulary vocabulary, ArrayShape shape, int variable) {
    int[] positions = shape.positionsOf(variable);
    StringJoiner header = new StringJoiner(", ");
    for (int i = 0; i < positions.length - 1; i++) {
      Domain axis = shape.axes().get(i);
      header.add(vocabulary.symbols().text(axis, axis.value(positions[i])));
    }
    return header.toString();
  }

  private static Cell cell(Question question, Vocabulary vocabulary, int variable) {
    return question.values().has(variable)
        ? new Cell(
            vocabulary.text(variable, question.values().get(variable)),
            question.isChanged(variable))
        : new Cell("", false);
  }
}
