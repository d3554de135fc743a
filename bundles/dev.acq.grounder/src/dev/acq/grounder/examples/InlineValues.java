package dev.acq.grounder.examples;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Numerals;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Severity;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Items;
import dev.acq.grounder.expression.Report;
import dev.acq.grounder.expression.Scalar;
import dev.acq.grounder.expression.Value;
import dev.acq.language.Codes;
import dev.acq.language.Limits;
import dev.acq.language.Spelling;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.ListLiteral;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Setting;
import dev.acq.language.acq.Text;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.Syntax;
import dev.acq.tables.text.Amount;
import dev.acq.tables.text.Truths;
import dev.acq.tables.values.Bands;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.emf.ecore.EObject;

/** Evaluates the values in braces of an example, an expectation or a case. */
public final class InlineValues {
  private final Interpreter interpreter;
  private final Vocabulary vocabulary;
  private final Report report;
  private long cells;

  public InlineValues(Interpreter interpreter) {
    this.interpreter = interpreter;
    this.vocabulary = interpreter.environment().vocabulary();
    this.report = interpreter.report();
  }

  /** Counts so many assignments toward the limit. */
  void reserve(long assignments, EObject node) {
    cells += assignments * vocabulary.size();
    if (cells > Limits.EXAMPLE_CELLS) {
      throw Fault.limit(
          node, "the examples up to here pass", Limits.EXAMPLE_CELLS, "examples times variables");
    }
  }

  /**
   * Reports each faulty setting and goes on. If {@code lenient}, a value outside its domain only
   * counts as missing.
   */
  public Assignment evaluate(List<Setting> settings, boolean lenient) {
    Filling filling = new Filling(lenient);
    for (Setting setting : settings) {
      report.attempt(
          () ->
              filling.set(
                  interpreter.value(setting.getTarget(), Bindings.NONE),
                  setting.getValue(),
                  setting.getTarget()));
    }
    return Assignment.of(filling.values);
  }

  /** One assignment in the making. */
  private final class Filling {
    private final int[] values = Assignment.blank(vocabulary.size());
    private final BitSet mentioned = new BitSet();
    private final boolean lenient;

    Filling(boolean lenient) {
      this.lenient = lenient;
    }

    /** Follows written lists as far as they go, so that a fault is shown at the very item. */
    void set(Value target, Expression node, Expression targetNode) {
      if (target instanceof Items cells
          && node instanceof ListLiteral list
          && list.getLoop() == null) {
        List<Expression> items = list.getItems();
        List<Value> targets = items.size() == cells.items().size() ? cells.items() : cells.leaves();
        if (items.size() == targets.size()) {
          for (int i = 0; i < items.size(); i++) {
            int item = i;
            report.attempt(() -> set(targets.get(item), items.get(item), targetNode));
          }
          return;
        }
      }
      Optional<String> digits = node instanceof Text ? Optional.empty() : ColumnUses.literal(node);
      if (target instanceof Scalar cell && cell.sort() == Sort.SYMBOL && digits.isPresent()) {
        // As it is written, since it may be a code or have more digits than an int holds.
        read(claim(cell, targetNode), digits.get(), node);
      } else if (target instanceof Scalar cell && isStrangeSymbol(node)) {
        int variable = claim(cell, targetNode);
        if (cell.sort() != Sort.SYMBOL
            && node instanceof Name name
            && !lenient
            && !isLabelWord(cell, name)) {
          interpreter.value(node, Bindings.NONE);
        }
        read(variable, Resolver.textOf(node), node);
      } else {
        set(target, interpreter.value(node, Bindings.NONE), node, targetNode);
      }
    }

    private boolean isStrangeSymbol(Expression node) {
      return (node instanceof Name name && !interpreter.environment().knows(name.getText()))
          || (node instanceof Text text
              && !interpreter.environment().symbolsInDomains().containsKey(text.getText()));
    }

    private boolean isLabelWord(Scalar cell, Name name) {
      return cell.sort() == Sort.TRUTH && Truths.read(name.getText()).isPresent();
    }

    private void set(Value target, Value value, Expression node, Expression targetNode) {
      if (value instanceof Value.Missing) {
        interpreter.variables(target, targetNode);
      } else if (target instanceof Items cells && value instanceof Items list) {
        List<Value> targets =
            list.items().size() == cells.items().size() ? cells.items() : cells.leaves();
        if (list.items().size() != targets.size()) {
          throw wrongShape(
              target, Numerals.count(list.items().size(), "item", "items"), node, targetNode);
        }
        for (int i = 0; i < targets.size(); i++) {
          set(targets.get(i), list.items().get(i), node, targetNode);
        }
      } else if (target instanceof Scalar cell && value instanceof Scalar scalar) {
        assign(claim(cell, targetNode), scalar, node);
      } else {
        throw wrongShape(
            target, value instanceof Items ? "a list" : "a single value", node, targetNode);
      }
    }

    private Fault wrongShape(Value target, String found, Expression node, Expression targetNode) {
      interpreter.variables(target, targetNode);
      String wanted =
          target instanceof Items cells ? "a list of " + cells.items().size() : "a single value";
      return Fault.at(
          node, Codes.SHAPE, Fault.quote(targetNode) + " needs " + wanted + " here, not " + found);
    }

    private int claim(Scalar cell, Expression targetNode) {
      int variable = interpreter.variable(cell, targetNode);
      if (mentioned.get(variable)) {
        throw Fault.at(
            targetNode,
            Codes.ASSIGNED_TWICE,
            Spelling.code(vocabulary.source(variable)) + " is assigned twice in this example");
      }
      mentioned.set(variable);
      return variable;
    }

    private void assign(int variable, Scalar scalar, Expression node) {
      Domain domain = vocabulary.domain(variable);
      if (!scalar.isConstant()
          && node instanceof Name name
          && interpreter.environment().symbolsInDomains().containsKey(name.getText())) {
        throw Fault.at(
            node,
            Codes.NOT_CONSTANT,
            Fault.quote(node)
                + " is a variable; the symbol is written in double quotes: \""
                + name.getText()
                + "\"");
      }
      int value = Interpreter.constant(scalar, node);
      if (scalar.sort() == domain.sort()
          && scalar.unit().equals(domain.unit())
          && domain.contains(value)) {
        values[variable] = value;
      } else {
        read(variable, interpreter.describe(scalar), node);
      }
    }

    private void read(int variable, String text, Expression node) {
      Domain domain = vocabulary.domain(variable);
      OptionalInt found =
          switch (domain.sort()) {
            case TRUTH -> OptionalInt.empty();
            case SYMBOL -> symbol(domain, text);
            case INTEGER ->
                Amount.written(text)
                    .flatMap(amount -> amount.as(domain.unit().kind()))
                    .map(domain.unit()::value)
                    .orElse(OptionalInt.empty());
          };
      found.stream()
          .filter(domain::contains)
          .findFirst()
          .ifPresentOrElse(value -> values[variable] = value, () -> outside(variable, text, node));
    }

    /** A number is a band, or the one symbol that spells it, with or without leading zeros. */
    private OptionalInt symbol(Domain domain, String text) {
      Symbols symbols = vocabulary.symbols();
      OptionalInt named = symbols.find(text);
      Optional<Amount> number = Amount.written(text);
      if (named.stream().anyMatch(domain::contains) || number.isEmpty()) {
        return named;
      }
      int[] equal =
          domain
              .values()
              .filter(
                  each ->
                      Amount.written(symbols.name(each))
                          .filter(
                              other ->
                                  other
                                      .as(number.get().kind())
                                      .equals(Optional.of(number.get().value())))
                          .isPresent())
              .toArray();
      return equal.length == 1 ? OptionalInt.of(equal[0]) : Bands.symbolFor(domain, symbols, text);
    }

    private void outside(int variable, String text, Expression node) {
      Domain domain = vocabulary.domain(variable);
      List<String> near =
          domain.sort() == Sort.INTEGER
              ? List.of()
              : Spelling.nearest(
                  text, domain.values().mapToObj(each -> vocabulary.text(variable, each)).toList());
      String message =
          Spelling.code(node instanceof Text ? Syntax.text(node) : text)
              + " is outside the domain of "
              + Spelling.code(vocabulary.source(variable))
              + ", which is "
              + Spelling.code(vocabulary.source(domain))
              + (lenient ? ", and counts as missing" : "")
              + Spelling.didYouMean(near);
      List<String> data =
          new ArrayList<>(List.of(vocabulary.variable(variable).shape().name(), text));
      data.addAll(near);
      report.add(
          new Diagnostic(
              lenient ? Severity.WARNING : Severity.ERROR,
              Syntax.locate(node),
              message,
              Codes.OUTSIDE_DOMAIN,
              data));
    }
  }
}
