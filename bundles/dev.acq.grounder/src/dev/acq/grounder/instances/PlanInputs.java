package dev.acq.grounder.instances;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Names;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.InvalidInputException;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Inputs;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Scalar;
import dev.acq.grounder.expression.Sets;
import dev.acq.language.Spelling;
import dev.acq.language.acq.Declarator;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Name;
import dev.acq.language.parsing.Syntax;
import dev.acq.tables.plans.Cell;
import dev.acq.tables.plans.Entry;
import dev.acq.tables.plans.OpenSet;
import dev.acq.tables.plans.PlanText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes the inputs from one plan as it is written, and works out the sizes that it leaves out. */
final class PlanInputs implements Inputs {
  private final Signature signature;
  private final PlanText plan;
  private final Set<String> sought = new HashSet<>();
  private @Nullable Interpreter interpreter;

  PlanInputs(Signature signature, PlanText plan) {
    this.signature = signature;
    this.plan = plan;
  }

  void evaluateWith(Interpreter declaring) {
    interpreter = declaring;
  }

  /** As it is listed; else the indices of an array along it; else the values that occur. */
  @Override
  public Domain set(String name, Symbols symbols) {
    Entry listed = plan.entries().get(name);
    if (listed != null) {
      return OpenSet.of(listed.present().toList(), symbols);
    }
    int length = 0;
    List<Cell> keys = new ArrayList<>();
    List<Cell> values = new ArrayList<>();
    for (Map.Entry<String, Declarator> each : signature.declarators().entrySet()) {
      Entry entry = plan.entries().get(each.getKey());
      List<Expression> axes = each.getValue().getIndexSets();
      for (int axis = 0;
          entry != null && entry.shape().size() == axes.size() && axis < axes.size();
          axis++) {
        if (axes.get(axis) instanceof Name set && set.getText().equals(name)) {
          length = entry.shape().get(axis);
          keys.addAll(entry.keys().get(axis));
        }
      }
      if (entry != null && Signature.domain(each.getValue()).equals(Names.quoted(name))) {
        entry.present().forEach(values::add);
      }
    }
    Domain found =
        keys.isEmpty() && length > 0
            ? Domain.range(1, length)
            : OpenSet.of(keys.isEmpty() ? values : keys, symbols);
    if (found.size() == 0) {
      throw lacks(name);
    }
    return found;
  }

  @Override
  public int[] cells(String name, List<Domain> axes, Domain values, Symbols symbols) {
    Entry entry = plan.entries().get(name);
    if (entry == null) {
      return new int[] {
        size(name).stream()
            .filter(size -> axes.isEmpty() && values.contains(size))
            .findFirst()
            .orElseThrow(() -> lacks(name))
      };
    }
    Vocabulary single = Entries.single(values, symbols);
    List<@Nullable Cell> placed = Entries.placed(name, entry, axes, symbols);
    int[] cells = new int[placed.size()];
    for (int at = 0; at < cells.length; at++) {
      Cell cell = placed.get(at);
      cells[at] = cell == null ? Assignment.MISSING : cell.read(single, 0);
      if (cells[at] == Assignment.MISSING) {
        throw new InvalidInputException(
            cell == null ? entry.location() : cell.location(),
            "the input " + Spelling.code(name) + " lacks a value here");
      }
    }
    return cells;
  }

  /** The least number with which an axis that is written with it has the plan's length. */
  private OptionalInt size(String name) {
    if (interpreter == null || !sought.add(name)) {
      return OptionalInt.empty();
    }
    Sets sets = interpreter.sets();
    for (Map.Entry<String, Declarator> each : signature.declarators().entrySet()) {
      Entry entry = plan.entries().get(each.getKey());
      List<Expression> axes = each.getValue().getIndexSets();
      for (int axis = 0;
          entry != null && entry.shape().size() == axes.size() && axis < axes.size();
          axis++) {
        Expression set = signature.written(axes.get(axis));
        int length = entry.shape().get(axis);
        if (Syntax.within(set, Name.class).stream().anyMatch(used -> used.getText().equals(name))) {
          return IntStream.rangeClosed(0, 2 * length + 2)
              .filter(
                  size ->
                      sets.constant(
                                  set,
                                  Bindings.NONE.with(name, Scalar.constant(Sort.INTEGER, size)))
                              .size()
                          == length)
              .findFirst();
        }
      }
    }
    return OptionalInt.empty();
  }

  private InvalidInputException lacks(String name) {
    return new InvalidInputException(
        plan.location(),
        "this example does not give the input "
            + Spelling.code(name)
            + "; give it here, or give it a value with `=` where it is declared");
  }
}
