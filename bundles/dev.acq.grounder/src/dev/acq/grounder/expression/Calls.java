package dev.acq.grounder.expression;

import dev.acq.core.Calendar;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Unit;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.language.Codes;
import dev.acq.language.acq.Call;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.RelationStatement;
import dev.acq.language.acq.Sign;
import dev.acq.language.names.Builtin;
import java.util.List;
import java.util.Optional;

/** Evaluates calls of relations and of the built-in functions. */
public final class Calls {
  private final Interpreter interpreter;

  Calls(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  Value call(Call call, Bindings bindings) {
    Name name = call.getFunction();
    Optional<RelationStatement> relation = interpreter.environment().relation(name.getText());
    if (relation.isPresent()) {
      Items arguments =
          interpreter
              .loops()
              .list(call, call.getItems(), call.getLoop(), bindings, interpreter::value);
      NameCheck.checkArity(call, relation.get().getParameters().size(), arguments.items().size());
      return expand(relation.get(), arguments.items(), call);
    }
    Builtin builtin =
        Builtin.named(name.getText())
            .orElseThrow(() -> NameCheck.unknownFunction(interpreter.environment(), name));
    if (builtin.flattens()) {
      Items arguments =
          interpreter
              .loops()
              .list(
                  call,
                  call.getItems(),
                  call.getLoop(),
                  bindings,
                  interpreter.sets()::valueOrMembers);
      List<Scalar> items = interpreter.flatten(arguments, call);
      return switch (builtin) {
        case VALUES -> values(items, call);
        case SIZE -> Scalar.constant(Sort.INTEGER, items.size());
        case DISTINCT -> new Globals(interpreter, call).distinct(items);
        case ALLEQUAL -> new Globals(interpreter, call).allEqual(items);
        default -> aggregate(builtin, items, call);
      };
    } else if (call.getLoop() != null) {
      throw Fault.at(
          call,
          Codes.ARITY,
          Fault.quote(name)
              + " takes "
              + (builtin.arity() == 1 ? "one argument" : "lists in square brackets")
              + ", not a generator");
    }
    NameCheck.checkArity(call, builtin.arity(), call.getItems().size());
    if (builtin.arity() > 1) {
      return new Globals(interpreter, call)
          .apply(
              builtin,
              call.getItems().stream().map(item -> interpreter.value(item, bindings)).toList());
    }
    return unary(builtin, interpreter.scalar(call.getItems().get(0), bindings), call);
  }

  /** How many arguments a sign or a relation's name in a library takes. */
  public int arity(Expression relation) {
    return relation instanceof Name name ? declared(name).getParameters().size() : 2;
  }

  /** What a sign or a relation's name in a library says of these arguments. */
  public Scalar apply(Expression relation, List<Scalar> arguments) {
    if (relation instanceof Name name) {
      return Types.require(Sort.TRUTH, expand(declared(name), List.copyOf(arguments), name), name);
    }
    return interpreter
        .comparisons()
        .compare(((Sign) relation).getOperator(), arguments.get(0), arguments.get(1), relation);
  }

  private RelationStatement declared(Name name) {
    return interpreter
        .environment()
        .relation(name.getText())
        .orElseThrow(() -> NameCheck.unknownFunction(interpreter.environment(), name));
  }

  private Value expand(RelationStatement relation, List<Value> arguments, Expression call) {
    Bindings inner = Bindings.NONE;
    for (int i = 0; i < arguments.size(); i++) {
      inner = inner.with(relation.getParameters().get(i).getText(), arguments.get(i));
    }
    try {
      return interpreter.value(relation.getBody(), inner);
    } catch (Fault fault) {
      throw fault.inCall(call, relation.getName().getText());
    }
  }

  private Value unary(Builtin builtin, Scalar argument, Call call) {
    Expression node = call.getItems().get(0);
    if (builtin == Builtin.ABS) {
      return Quantities.apply(
          Operator.ABS, List.of(Types.quantity(argument, interpreter.environment(), node)), call);
    } else if (builtin == Builtin.WEEKDAY || builtin == Builtin.WEEK) {
      Scalar date = Quantities.spelled(argument, interpreter.environment(), node);
      if (date.unit().kind() != Unit.Kind.DATE) {
        throw Fault.at(
            node,
            Codes.TYPE,
            Fault.quote(call.getFunction()) + " takes a date, but is given " + Types.one(date));
      }
      int day = Interpreter.constant(date, node);
      return builtin == Builtin.WEEK
          ? Scalar.constant(date.unit(), Calendar.week(day))
          : Scalar.constant(Sort.INTEGER, Calendar.weekday(day));
    }
    int symbol = Interpreter.constant(Types.require(Sort.SYMBOL, argument, node), node);
    return Scalar.constant(
        Sort.SYMBOL,
        interpreter.environment().orders().neighbour(symbol, builtin == Builtin.NEXT, call));
  }

  private Value values(List<Scalar> items, Call call) {
    if (items.stream().allMatch(Scalar::isConstant)) {
      return interpreter.sets().members(Sets.of(items, call), call);
    }
    Expression node = call.getItems().get(0);
    if (items.stream().map(each -> domainOf(each, node)).distinct().count() > 1) {
      throw Fault.at(
          call,
          Codes.SHAPE,
          "`values` takes variables with one domain, and those of "
              + Fault.quote(call)
              + " differ");
    }
    return interpreter.sets().members(domainOf(items.get(0), node).landmarks(), call);
  }

  static Domain domainOf(Scalar variable, Expression node) {
    if (!(variable.term() instanceof Term.Var) || variable.domain() == null) {
      throw Fault.at(
          node, Codes.SHAPE, "`values` takes a variable, and " + Fault.quote(node) + " is none");
    }
    return variable.domain();
  }

  private Scalar aggregate(Builtin builtin, List<Scalar> written, Call call) {
    boolean numeric = builtin == Builtin.MIN || builtin == Builtin.MAX || builtin == Builtin.SUM;
    List<Scalar> terms =
        numeric
            ? written.stream()
                .map(each -> Quantities.spelled(each, interpreter.environment(), call))
                .toList()
            : written;
    Operator operator =
        switch (builtin) {
          case MIN -> Operator.MIN;
          case MAX -> Operator.MAX;
          case SUM -> Operator.SUM;
          case COUNT -> Operator.COUNT;
          case ALL -> Operator.AND;
          case ANY -> Operator.OR;
          default -> Operator.ALL_DIFFERENT;
        };
    if (terms.isEmpty()) {
      if (builtin == Builtin.MIN || builtin == Builtin.MAX) {
        throw Fault.at(call, Codes.SHAPE, Fault.quote(call) + " has no terms, and so no value");
      }
    } else if (builtin == Builtin.ALLDIFFERENT) {
      Types.common(terms, call);
    } else {
      Sort wanted = builtin == Builtin.COUNT ? Sort.TRUTH : operator.sort();
      for (Scalar term : terms) {
        if (term.sort() != wanted) {
          String takes = wanted == Sort.TRUTH ? "conditions" : "integers";
          String hint = builtin == Builtin.SUM && term.sort() == Sort.TRUTH ? "; use `count`" : "";
          throw Fault.at(
              call,
              Codes.TYPE,
              "`"
                  + builtin.word()
                  + "` takes "
                  + takes
                  + ", but is given "
                  + Types.one(term)
                  + hint);
        }
      }
    }
    return numeric
        ? Quantities.apply(operator, terms, call)
        : Operations.apply(operator, Quantities.comparable(terms, call), call);
  }
}
