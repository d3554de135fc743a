package dev.acq.grounder.instances;

import dev.acq.core.problem.Label;
import dev.acq.grounder.expression.Fault;
import dev.acq.language.Codes;
import dev.acq.language.acq.DecimalLiteral;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.IntegerLiteral;
import dev.acq.language.acq.ListLiteral;
import dev.acq.language.acq.Minus;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Setting;
import dev.acq.language.acq.Text;
import dev.acq.language.acq.TruthLiteral;
import dev.acq.language.acq.Values;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.Syntax;
import dev.acq.tables.plans.Cell;
import dev.acq.tables.plans.Entry;
import dev.acq.tables.plans.PlanText;
import dev.acq.tables.plans.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an example in braces says of the inputs, and of the shapes of its arrays. */
final class InlinePlan {
  private InlinePlan() {}

  static PlanText of(Values values, String name, Label label, Signature signature) {
    Map<String, Entry> entries = new HashMap<>();
    for (Setting setting : values.getSettings()) {
      if (setting.getTarget() instanceof Name target) {
        boolean isInput = signature.isInput(target.getText());
        List<Integer> shape = new ArrayList<>();
        for (Expression level = setting.getValue();
            level instanceof ListLiteral list
                && list.getLoop() == null
                && !list.getItems().isEmpty();
            level = list.getItems().get(0)) {
          shape.add(list.getItems().size());
        }
        List<@Nullable Cell> cells = new ArrayList<>();
        collect(setting.getValue(), shape, isInput, cells);
        if (entries.put(
                    target.getText(),
                    Entry.positional(shape, cells, Syntax.locate(setting.getValue())))
                != null
            && isInput) {
          throw Fault.at(
              target,
              Codes.ASSIGNED_TWICE,
              Fault.quote(target) + " is assigned twice in this example");
        }
      }
    }
    return new PlanText(name, label, Syntax.locate(values), entries);
  }

  /** Of a variable's value, only the literals are of use here; the rest is evaluated later. */
  private static void collect(
      Expression node, List<Integer> shape, boolean isInput, List<@Nullable Cell> cells) {
    if (node instanceof ListLiteral list
        && !shape.isEmpty()
        && list.getItems().size() == shape.get(0)
        && list.getLoop() == null) {
      list.getItems()
          .forEach(item -> collect(item, shape.subList(1, shape.size()), isInput, cells));
      return;
    }
    Expression unsigned = node instanceof Minus minus ? minus.getOperand() : node;
    if (shape.isEmpty() && (node instanceof Name || node instanceof Text)) {
      cells.add(new Word(Resolver.textOf(node), Syntax.locate(node)));
    } else if (shape.isEmpty()
        && (unsigned instanceof IntegerLiteral
            || unsigned instanceof DecimalLiteral
            || node instanceof TruthLiteral)) {
      cells.add(new Word(Syntax.text(node).replaceAll("\\s", ""), Syntax.locate(node)));
    } else if (isInput) {
      throw Fault.at(
          node,
          Codes.SHAPE,
          "an input takes plain values, or lists of them with one length at each level");
    }
  }
}
