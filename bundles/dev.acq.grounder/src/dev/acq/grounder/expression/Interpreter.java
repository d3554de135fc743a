package dev.acq.grounder.expression;

import dev.acq.core.Sort;
import dev.acq.core.term.Term;
import dev.acq.core.term.TermPrinter;
import dev.acq.core.term.Terms;
import dev.acq.language.Codes;
import dev.acq.language.Spelling;
import dev.acq.language.acq.Arithmetic;
import dev.acq.language.acq.Blank;
import dev.acq.language.acq.Call;
import dev.acq.language.acq.Compared;
import dev.acq.language.acq.DecimalLiteral;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Indexed;
import dev.acq.language.acq.IntegerLiteral;
import dev.acq.language.acq.ListLiteral;
import dev.acq.language.acq.Membership;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Parenthesized;
import dev.acq.language.acq.Text;
import dev.acq.language.acq.TruthLiteral;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Turns expressions into values. It throws a {@link Fault} for one that breaks a rule. For one
 * thread.
 */
public final class Interpreter {
  private final Environment environment;
  private final Work work;
  private final Report report;
  private final Sets sets = new Sets(this);
  private final Loops loops = new Loops(this);
  private final Indexing indexing = new Indexing(this);
  private final Calls calls = new Calls(this);
  private final Operators operators = new Operators(this);
  private final Comparisons comparisons;

  public Interpreter(Environment environment, Work work, Report report) {
    this(environment, work, report, false);
  }

  private Interpreter(Environment environment, Work work, Report report, boolean choosy) {
    this.environment = environment;
    this.work = work;
    this.report = report;
    this.comparisons = new Comparisons(this, choosy);
  }

  /**
   * For trying which variables fit a relation or rule: it also refuses to compare symbols that can
   * never be equal, and to order variables of different domains.
   */
  public Interpreter choosy() {
    return new Interpreter(environment, work, report, true);
  }

  public Environment environment() {
    return environment;
  }

  public Work work() {
    return work;
  }

  public Report report() {
    return report;
  }

  public Sets sets() {
    return sets;
  }

  public Loops loops() {
    return loops;
  }

  public Calls calls() {
    return calls;
  }

  Comparisons comparisons() {
    return comparisons;
  }

  public Value value(Expression node, Bindings bindings) {
    work.enter(node);
    try {
      return dispatch(node, bindings);
    } finally {
      work.leave();
    }
  }

  /** A value that is no list. */
  public Scalar scalar(Expression node, Bindings bindings) {
    return Types.scalar(value(node, bindings), node);
  }

  /** A constant text such as {@code "09:30"} as what it spells; any other value as it is. */
  public Scalar spelled(Scalar value, Expression node) {
    return Quantities.spelled(value, environment, node);
  }

  public Scalar condition(Expression node, Bindings bindings) {
    return Types.require(Sort.TRUTH, value(node, bindings), node);
  }

  /** The plain value of a term that depends on no variable. */
  public static int constant(Scalar value, Expression node) {
    if (value.term() instanceof Term.Constant constant) {
      return constant.value();
    }
    throw value.isConstant()
        ? Fault.at(node, Codes.OVERFLOW, Fault.quote(node) + " divides by zero")
        : Fault.at(
            node,
            Codes.NOT_CONSTANT,
            Fault.quote(node) + " depends on a variable's value, but must be constant here");
  }

  /** The terms within a value, however deep. */
  public List<Scalar> flatten(Value value, Expression node) {
    List<Value> leaves = value.leaves();
    work.spend(leaves.size(), node);
    List<Scalar> scalars = new ArrayList<>(leaves.size());
    for (Value leaf : leaves) {
      scalars.add(Types.scalar(leaf, node));
    }
    return scalars;
  }

  /** The variables within a value that holds nothing else. */
  public IntStream variables(Value value, Expression node) {
    return IntStream.of(
        flatten(value, node).stream().mapToInt(each -> variable(each, node)).toArray());
  }

  public int variable(Scalar value, Expression node) {
    if (value.term() instanceof Term.Var variable) {
      return variable.index();
    }
    throw Fault.at(
        node,
        Codes.SHAPE,
        "only variables may stand here, but "
            + Fault.quote(node)
            + " gives "
            + Spelling.code(describe(value)));
  }

  private Value dispatch(Expression node, Bindings bindings) {
    if (node instanceof Name name) {
      return named(name, bindings);
    } else if (node instanceof IntegerLiteral literal) {
      return Operators.integer(literal);
    } else if (node instanceof DecimalLiteral literal) {
      return Quantities.decimal(literal);
    } else if (node instanceof Indexed indexed) {
      return indexing.select(indexed, bindings);
    } else if (node instanceof Compared compared) {
      return comparisons.compare(compared, bindings);
    } else if (node instanceof Arithmetic arithmetic) {
      return operators.arithmetic(arithmetic, bindings);
    } else if (node instanceof Call call) {
      return calls.call(call, bindings);
    } else if (node instanceof ListLiteral list) {
      return loops.list(list, list.getItems(), list.getLoop(), bindings, this::value);
    } else if (node instanceof Membership membership) {
      return comparisons.contain(membership, bindings);
    } else if (node instanceof Parenthesized parenthesized) {
      return value(parenthesized.getInner(), bindings);
    } else if (node instanceof Text text) {
      return environment.symbol(text.getText());
    } else if (node instanceof TruthLiteral truth) {
      return Scalar.constant(Sort.TRUTH, truth.isValue() ? 1 : 0);
    } else if (node instanceof Blank) {
      return Value.Missing.VALUE;
    }
    return operators.operation(node, bindings);
  }

  static Fault setAsValue(Expression node) {
    return Fault.at(
        node,
        Codes.SHAPE,
        Fault.quote(node) + " is a set, but a value is needed here; test for a member with `in`");
  }

  private Value named(Name name, Bindings bindings) {
    Value bound = bindings.find(name.getText());
    if (bound != null) {
      return bound;
    }
    Array array = environment.array(name.getText());
    if (array != null) {
      return array.whole();
    } else if (environment.domain(name.getText()) != null) {
      throw setAsValue(name);
    } else if (environment.relation(name.getText()).isPresent()) {
      throw Fault.at(
          name,
          Codes.ARITY,
          Fault.quote(name) + " is a relation, and needs its arguments in brackets");
    }
    Scalar symbol = environment.symbolsInDomains().get(name.getText());
    if (symbol == null) {
      throw NameCheck.unknownValue(environment, name);
    }
    return symbol;
  }

  /** A value as a name or a message shows it, with no quotes. */
  public String describe(Value value) {
    if (value instanceof Scalar scalar && scalar.term() instanceof Term.Constant constant) {
      return constant.sort() == Sort.INTEGER
          ? constant.unit().text(constant.value())
          : environment.vocabulary().symbols().text(constant.sort(), constant.value());
    } else if (value instanceof Scalar scalar && value.size() < 100) {
      int[] scope = Terms.scope(scalar.term());
      if (scope.length == 0 || scope[scope.length - 1] < environment.vocabulary().size()) {
        return scalar.term() instanceof Term.Var variable
            ? environment.vocabulary().variable(variable.index()).name()
            : TermPrinter.print(scalar.term(), environment.vocabulary());
      }
    }
    return "...";
  }

  /** As "i = 1, j = 2". */
  public String describe(Bindings bindings) {
    return bindings.inOrder().stream()
        .map(each -> each.name() + " = " + describe(each.value()))
        .collect(Collectors.joining(", "));
  }
}
