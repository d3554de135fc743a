package dev.acq.grounder.expression;

import dev.acq.core.Domain;
import dev.acq.core.Numerals;
import dev.acq.core.Sort;
import dev.acq.core.term.ConstantArray;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.language.Codes;
import dev.acq.language.Spelling;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Indexed;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Whole;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Evaluates cells and slices of arrays. */
final class Indexing {
  private final Interpreter interpreter;

  /** What stands in one dimension: a single index, or else a set of them. */
  private record Choice(@Nullable Scalar index, Domain set) {}

  Indexing(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  Value select(Indexed node, Bindings bindings) {
    Array array = arrayOf(node.getArray(), bindings);
    List<Expression> indices = node.getIndices();
    if (indices.size() != array.axes().size()) {
      String wanted =
          array.axes().isEmpty()
              ? " is no array"
              : " takes "
                  + Numerals.count(array.axes().size(), "index", "indices")
                  + ", not "
                  + indices.size();
      String hint =
          indices.size() < array.axes().size() ? "; `..` stands for a whole dimension" : "";
      throw Fault.at(node, Codes.SHAPE, Fault.quote(node.getArray()) + wanted + hint);
    }
    Choice[] choices = new Choice[indices.size()];
    for (int axis = 0; axis < choices.length; axis++) {
      choices[axis] = choose(node, array, axis, bindings);
    }
    return Work.checked(slice(node, array, choices, new Scalar[choices.length], 0), node);
  }

  private Array arrayOf(Name name, Bindings bindings) {
    if (bindings.find(name.getText()) != null) {
      throw Fault.at(
          name,
          Codes.SHAPE,
          Fault.quote(name) + " is a parameter, and only a declared array takes indices");
    }
    Array array = interpreter.environment().array(name.getText());
    if (array == null) {
      throw interpreter.environment().knows(name.getText())
          ? Fault.at(name, Codes.SHAPE, Fault.quote(name) + " is no array")
          : NameCheck.unknownValue(interpreter.environment(), name);
    }
    return array;
  }

  private Choice choose(Indexed node, Array array, int axis, Bindings bindings) {
    Expression index = node.getIndices().get(axis);
    Domain all = array.axes().get(axis);
    Domain set = index instanceof Whole ? all : interpreter.sets().proper(index, bindings);
    if (set == null) {
      Value value = interpreter.value(index, bindings);
      if (!(value instanceof Items)) {
        Scalar single = Types.scalar(value, index);
        if (!all.unit().isPlain()) {
          single = Quantities.spelled(single, interpreter.environment(), index);
        }
        checkIndex(node, array, axis, single);
        return new Choice(single, all);
      }
      set = Sets.of(interpreter.flatten(value, index), index);
    }
    for (int position = 0; !(index instanceof Whole) && position < set.size(); position++) {
      checkIndex(node, array, axis, Scalar.constant(set, set.value(position)));
    }
    return new Choice(null, set);
  }

  private void checkIndex(Indexed node, Array array, int axis, Scalar value) {
    Expression index = node.getIndices().get(axis);
    Domain all = array.axes().get(axis);
    if (!value.unit().equals(all.unit())) {
      throw Fault.at(
          index,
          Codes.TYPE,
          Fault.quote(index)
              + " is "
              + Types.one(value)
              + ", and so no index"
              + (all.unit().isPlain() ? "" : " of " + Fault.quote(node.getArray())));
    } else if (value.isConstant()) {
      if (value.sort() != all.sort() || !all.contains(Interpreter.constant(value, index))) {
        throw Fault.at(
            index,
            Codes.INDEX,
            Fault.quote(node.getArray())
                + " has no index "
                + interpreter.describe(value)
                + indices(array, axis));
      }
    } else if (array.constant().isEmpty() && array.cell(0).sort() == Sort.SYMBOL) {
      throw Fault.at(
          index,
          Codes.NOT_CONSTANT,
          "a variable may not index variables that hold symbols, as "
              + Fault.quote(node.getArray())
              + " does");
    } else if (value.sort() != all.sort() || !liesWithin(value, all)) {
      // For a placeholder without a domain, others of its kind might fit or not.
      String code =
          value.sort() == Sort.INTEGER && value.domain() == null && value.term() instanceof Term.Var
              ? Codes.INDEX
              : Codes.INDEX_DOMAIN;
      throw Fault.at(
          index,
          code,
          Fault.quote(index)
              + " can take a value that is no index of "
              + Fault.quote(node.getArray())
              + indices(array, axis));
    }
  }

  private String indices(Array array, int axis) {
    String place = array.axes().size() == 1 ? "" : " in dimension " + (axis + 1);
    return "; its indices"
        + place
        + " are "
        + Spelling.code(interpreter.environment().vocabulary().source(array.axes().get(axis)));
  }

  private boolean liesWithin(Scalar index, Domain axis) {
    Domain values =
        index.domain() != null
            ? index.domain()
            : Domain.range((int) index.bounds().min(), (int) index.bounds().max());
    return values.size() <= axis.size() && values.values().allMatch(axis::contains);
  }

  private Value slice(Indexed node, Array array, Choice[] choices, Scalar[] chosen, int axis) {
    if (axis == choices.length) {
      return cell(node, array, chosen);
    }
    Scalar index = choices[axis].index();
    if (index != null) {
      chosen[axis] = index;
      return slice(node, array, choices, chosen, axis + 1);
    }
    Domain set = choices[axis].set();
    interpreter.work().spend(set.size(), node);
    List<Value> items = new ArrayList<>(set.size());
    for (int position = 0; position < set.size(); position++) {
      chosen[axis] = Scalar.constant(set, set.value(position));
      items.add(slice(node, array, choices, chosen, axis + 1));
    }
    return Items.of(items);
  }

  private Scalar cell(Indexed node, Array array, Scalar[] indices) {
    int offset = 0;
    for (int axis = 0; axis < indices.length; axis++) {
      if (!(indices[axis].term() instanceof Term.Constant index)) {
        return array
            .constant()
            .map(table -> lookUp(node, table, List.of(indices)))
            .orElseGet(() -> withinDomain(element(node, array, indices.clone(), 0), array.cell(0)));
      }
      offset =
          offset * array.axes().get(axis).size() + array.axes().get(axis).indexOf(index.value());
    }
    return array.cell(offset);
  }

  /** Just one cell is chosen, so the sum has the values of any. */
  private static Scalar withinDomain(Scalar chosen, Scalar cell) {
    return new Scalar(
        chosen.term(),
        cell.bounds(),
        cell.domain(),
        false,
        chosen.size(),
        chosen.depth(),
        chosen.unit());
  }

  /** The cell of variables that variables choose: each cell, counted where it is the chosen one. */
  private Scalar element(Indexed node, Array array, Scalar[] indices, int axis) {
    if (axis == indices.length) {
      return cell(node, array, indices);
    }
    Scalar index = indices[axis];
    if (index.isConstant()) {
      Interpreter.constant(index, node);
      return element(node, array, indices, axis + 1);
    }
    Domain all = array.axes().get(axis);
    interpreter.work().spend(all.size(), node);
    List<Scalar> choices = new ArrayList<>();
    for (int value : all.values().toArray()) {
      indices[axis] = Scalar.constant(all, value);
      Scalar chosen = interpreter.comparisons().compare("==", index, indices[axis], node);
      Scalar cell = element(node, array, indices, axis + 1);
      choices.add(
          cell.sort() == Sort.TRUTH
              ? Operations.apply(Operator.AND, List.of(chosen, cell), node)
              : Quantities.apply(
                  Operator.MULTIPLY,
                  List.of(cell, Operations.apply(Operator.COUNT, List.of(chosen), node)),
                  node));
    }
    indices[axis] = index;
    return choices.get(0).sort() == Sort.TRUTH
        ? Operations.apply(Operator.OR, choices, node)
        : Quantities.apply(Operator.SUM, choices, node);
  }

  private Scalar lookUp(Indexed node, ConstantArray table, List<Scalar> indices) {
    interpreter.work().spend(table.cells().size(), node);
    IntStream.Builder reachable = IntStream.builder();
    for (int offset = 0; offset < table.cells().size(); offset++) {
      if (isReachable(table, indices, offset)) {
        reachable.add(table.cells().get(offset));
      }
    }
    Domain values = Domain.of(table.sort(), reachable.build().toArray()).in(table.unit());
    return Operations.build(
        new Term.Lookup(table, Operations.terms(indices)), indices, values, node);
  }

  private static boolean isReachable(ConstantArray table, List<Scalar> indices, int offset) {
    int rest = offset;
    for (int axis = indices.size() - 1; axis >= 0; axis--) {
      Domain all = table.axes().get(axis);
      int index = all.value(rest % all.size());
      Scalar chooser = indices.get(axis);
      if (chooser.domain() != null
          ? !chooser.domain().contains(index)
          : !chooser.bounds().contains(index)) {
        return false;
      }
      rest /= all.size();
    }
    return true;
  }
}
