package dev.acq.ide.names;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.ide.Document;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Indexed;
import dev.acq.language.acq.ListLiteral;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Range;
import dev.acq.language.acq.Setting;
import dev.acq.language.acq.Text;
import dev.acq.language.acq.Whole;
import dev.acq.language.names.Definition;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.Syntax;
import dev.acq.language.parsing.Token;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;

/** Works out which variables a piece of syntax stands for. */
public final class Cells {
  private Cells() {}

  /**
   * For a variable's name: the cell that its constant indices select, or else all its cells. For a
   * value in an example: the cell that it fills.
   */
  public static List<Variable> at(Document document, Token token, Vocabulary vocabulary) {
    if (!token.endsOperand()
        || token.closes()
        || !(document.nodeAt(token.offset()).orElse(null) instanceof Expression node)) {
      return List.of();
    }
    List<Variable> filled = filledBy(node, vocabulary);
    if (!filled.isEmpty() || !(node instanceof Name)) {
      return filled;
    }
    boolean hidden =
        document
            .resolver()
            .resolve(node)
            .filter(found -> found.kind() != Definition.Kind.VARIABLE)
            .isPresent();
    boolean isArray = node.eContainer() instanceof Indexed cell && node.equals(cell.getArray());
    return hidden ? List.of() : named(isArray ? node.eContainer() : node, vocabulary);
  }

  /**
   * The cell that a value in an example fills; its whole array if that cannot be told; else none.
   */
  public static List<Variable> filledBy(Expression value, Vocabulary vocabulary) {
    Optional<Setting> setting = Syntax.enclosing(value, Setting.class);
    if (setting.isEmpty() || Syntax.start(value) < Syntax.end(setting.get().getTarget())) {
      return List.of();
    }
    Expression target = setting.get().getTarget();
    List<Variable> cells = named(target, vocabulary);
    Deque<Integer> items = new ArrayDeque<>();
    for (EObject node = value; !(node instanceof Setting); node = node.eContainer()) {
      if (node.eContainer() instanceof ListLiteral list) {
        if (list.getLoop() != null) {
          return cells;
        }
        items.push(list.getItems().indexOf(node));
      }
    }
    return cells.size() > 1 ? select(target, items, cells, vocabulary) : cells;
  }

  private static List<Variable> named(EObject reference, Vocabulary vocabulary) {
    if (!((reference instanceof Indexed cell ? cell.getArray() : reference) instanceof Name name)) {
      return List.of();
    }
    String indices =
        reference instanceof Indexed cell
            ? cell.getIndices().stream()
                .map(Cells::textOf)
                .collect(Collectors.joining(",", "[", "]"))
            : "";
    return vocabulary
        .find(name.getText() + indices)
        .map(List::of)
        .orElseGet(
            () ->
                vocabulary.variables().stream()
                    .filter(each -> each.shape().name().equals(name.getText()))
                    .toList());
  }

  /** A constant index stands for itself, and each other for the next of the lists' positions. */
  private static List<Variable> select(
      Expression target, Deque<Integer> items, List<Variable> cells, Vocabulary vocabulary) {
    ArrayShape shape = cells.get(0).shape();
    List<Expression> written = target instanceof Indexed cell ? cell.getIndices() : List.of();
    int[] positions = new int[shape.axes().size()];
    for (int axis = 0; axis < positions.length; axis++) {
      Domain indices = shape.axes().get(axis);
      boolean whole = axis >= written.size() || written.get(axis) instanceof Whole;
      if (!whole) {
        Expression first =
            written.get(axis) instanceof Range part ? part.getLow() : written.get(axis);
        positions[axis] = position(indices, textOf(first), vocabulary);
      }
      boolean listed = whole || written.get(axis) instanceof Range;
      if (positions[axis] < 0 || (listed && items.isEmpty())) {
        return cells;
      }
      positions[axis] += listed ? items.pop() : 0;
      if (positions[axis] >= indices.size()) {
        return cells;
      }
    }
    return items.isEmpty()
        ? List.of(cells.get(shape.variableAt(positions) - shape.first()))
        : cells;
  }

  private static String textOf(Expression index) {
    return index instanceof Name || index instanceof Text
        ? Resolver.textOf(index)
        : Syntax.text(index);
  }

  private static int position(Domain indices, String text, Vocabulary vocabulary) {
    return IntStream.range(0, indices.size())
        .filter(i -> vocabulary.symbols().text(indices, indices.value(i)).equals(text))
        .findFirst()
        .orElse(-1);
  }
}
