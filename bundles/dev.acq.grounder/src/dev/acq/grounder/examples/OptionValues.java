package dev.acq.grounder.examples;

import dev.acq.core.term.Term;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Scalar;
import dev.acq.language.Codes;
import dev.acq.language.Spelling;
import dev.acq.language.acq.DecimalLiteral;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.IntegerLiteral;
import dev.acq.language.acq.ListLiteral;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Option;
import dev.acq.language.acq.Text;
import dev.acq.language.names.Definition;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.Syntax;
import dev.acq.tables.options.TableOption;
import java.util.ArrayList;
import java.util.List;

/** Evaluates the options in braces after a table's path. */
final class OptionValues {
  private OptionValues() {}

  static void checkKey(Option option, String owner, List<String> known) {
    String key = option.getKey().getText();
    if (!known.contains(key)) {
      List<String> near = Spelling.nearest(key, known);
      String message =
          owner
              + " has no option "
              + Fault.quote(option.getKey())
              + (near.isEmpty() ? "; there are " + String.join(", ", known) : "");
      throw Fault.of(Spelling.unknown(Syntax.locate(option.getKey()), message, near));
    }
  }

  /**
   * An option's values as plain text. A bare word is itself, unless the option takes values and a
   * constant has that name.
   */
  static List<String> words(Option option, Interpreter interpreter) {
    boolean namesColumns =
        List.of("example", "into", "row", "column", "at", "skip", "columns")
                .contains(option.getKey().getText())
            || TableOption.named(option.getKey().getText())
                .filter(TableOption::statesType)
                .isPresent();
    List<String> words = new ArrayList<>();
    collect(option.getValue(), namesColumns, interpreter, words);
    return words;
  }

  private static void collect(
      Expression node, boolean namesColumns, Interpreter interpreter, List<String> words) {
    if (node instanceof ListLiteral list && list.getLoop() == null) {
      list.getItems().forEach(item -> collect(item, namesColumns, interpreter, words));
    } else if (node instanceof Text
        || (node instanceof Name name && (namesColumns || !isConstant(name, interpreter)))) {
      words.add(Resolver.textOf(node));
    } else if (node instanceof IntegerLiteral literal) {
      words.add(literal.getDigits());
    } else if (node instanceof DecimalLiteral literal) {
      words.add(literal.getDigits());
    } else {
      for (Scalar value : interpreter.flatten(interpreter.value(node, Bindings.NONE), node)) {
        if (value.term() instanceof Term.Var variable
            && variable.index() >= interpreter.environment().vocabulary().size()) {
          throw Fault.at(node, Codes.OPTION, "name whole arrays here, or cells in double quotes");
        } else if (!(value.term() instanceof Term.Var)) {
          Interpreter.constant(value, node);
        }
        words.add(interpreter.describe(value));
      }
    }
  }

  private static boolean isConstant(Name name, Interpreter interpreter) {
    return interpreter
        .environment()
        .resolver()
        .declaration(name.getText())
        .filter(found -> found.kind() == Definition.Kind.CONSTANT)
        .isPresent();
  }
}
