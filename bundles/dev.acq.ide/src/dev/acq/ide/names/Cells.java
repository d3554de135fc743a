package dev.acq.ide.names;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.ide.Document;
import dev.acq.language.names.Definition;
import dev.acq.language.parsing.Layout;
import dev.acq.language.parsing.Segment;
import dev.acq.language.parsing.Token;
import java.util.List;
import java.util.stream.IntStream;

/** Works out which variables a token stands for. */
public final class Cells {
  private Cells() {}

  /**
   * For a variable's name: the cell that its constant indices select, or else all its cells. For a
   * value in an example: the cell that it fills.
   */
  public static List<Variable> at(
      Document document, Segment statement, int index, Vocabulary vocabulary) {
    Layout layout = document.layout();
    List<Variable> filled = filledBy(layout, statement, index, vocabulary);
    if (!filled.isEmpty() || !layout.token(index).isName()) {
      return filled;
    }
    boolean hidden =
        document
            .definitionAt(layout.token(index).offset())
            .filter(found -> found.kind() != Definition.Kind.VARIABLE)
            .isPresent();
    return hidden ? List.of() : named(layout, index, vocabulary);
  }

  /**
   * The cell that a value in an example fills; its whole array if that cannot be told; else none.
   */
  public static List<Variable> filledBy(
      Layout layout, Segment statement, int index, Vocabulary vocabulary) {
    Token token = layout.token(index);
    if (!Forms.holdsValues(layout, statement) || !token.endsOperand() || token.closes()) {
      return List.of();
    }
    int brace = layout.find(statement, "{");
    int key = brace < 0 ? -1 : Forms.keyOf(layout, brace, index);
    if (key < 0) {
      return List.of();
    }
    int name = layout.token(key).is("]") ? layout.partner(key) - 1 : key;
    List<Variable> cells = named(layout, name, vocabulary);
    return cells.size() > 1 ? select(layout, name, brace, index, cells, vocabulary) : cells;
  }

  private static List<Variable> named(Layout layout, int name, Vocabulary vocabulary) {
    StringBuilder cell = new StringBuilder(layout.token(name).value());
    for (int i = name + 1; layout.token(name + 1).is("[") && i <= layout.partner(name + 1); i++) {
      cell.append(layout.token(i).value());
    }
    return vocabulary
        .find(cell.toString())
        .map(List::of)
        .orElseGet(
            () ->
                vocabulary.variables().stream()
                    .filter(each -> each.shape().name().equals(layout.token(name).value()))
                    .toList());
  }

  /**
   * Walks the dimensions from the last: a constant index stands for itself, and each other for a
   * bracket.
   */
  private static List<Variable> select(
      Layout layout, int name, int brace, int value, List<Variable> cells, Vocabulary vocabulary) {
    ArrayShape shape = cells.get(0).shape();
    int[] positions = new int[shape.axes().size()];
    int item = value;
    for (int axis = positions.length - 1; axis >= 0; axis--) {
      Domain indices = shape.axes().get(axis);
      List<String> written = indexOf(layout, name, axis);
      positions[axis] =
          written.isEmpty() || written.get(0).equals("..")
              ? 0
              : position(indices, written.get(0), vocabulary);
      if (positions[axis] < 0) {
        return cells;
      }
      if (written.isEmpty() || written.contains("..")) {
        int open = layout.parent(item);
        positions[axis] += Forms.commasIn(layout, open, item);
        item = open;
      }
      if (item <= brace || positions[axis] >= indices.size()) {
        return cells;
      }
    }
    return layout.parent(item) == brace
        ? List.of(cells.get(shape.variableAt(positions) - shape.first()))
        : cells;
  }

  /** The tokens of one index; a question mark for one that is neither a value nor a range. */
  private static List<String> indexOf(Layout layout, int name, int axis) {
    int open = name + 1;
    List<String> written =
        IntStream.range(open + 1, layout.token(open).is("[") ? layout.partner(open) : 0)
            .filter(i -> !layout.token(i).is(",") && Forms.commasIn(layout, open, i) == axis)
            .mapToObj(i -> layout.token(i).value())
            .toList();
    return written.size() < 2 || written.get(1).equals("..") ? written : List.of("?");
  }

  private static int position(Domain indices, String text, Vocabulary vocabulary) {
    return IntStream.range(0, indices.size())
        .filter(i -> vocabulary.symbols().text(indices.sort(), indices.value(i)).equals(text))
        .findFirst()
        .orElse(-1);
  }
}
