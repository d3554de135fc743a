package dev.acq.grounder.expression;

import dev.acq.core.Domain;
import dev.acq.core.term.Term;
import dev.acq.language.Codes;
import dev.acq.language.Limits;
import dev.acq.language.Spelling;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Generator;
import dev.acq.language.acq.Loop;
import dev.acq.language.parsing.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs generators. */
public final class Loops {
  /** A list that gets this long is counted before more of it is made. */
  private static final int LONG_LIST = 50_000;

  private final Interpreter interpreter;

  Loops(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  /**
   * Runs the body for each binding, or once if there is no loop. A fault in it comes to name the
   * binding.
   */
  public void forEach(@Nullable Loop loop, Bindings outer, Consumer<Bindings> body) {
    if (loop == null) {
      body.accept(outer);
    } else {
      bind(loop.getGenerators(), 0, outer, body);
    }
  }

  /**
   * The number of bindings, or some number above {@code most}. It lets a limit apply before memory
   * is spent.
   */
  public long count(@Nullable Loop loop, Bindings outer, long most) {
    long[] count = {0};
    try {
      forEach(
          loop,
          outer,
          bindings -> {
            if (++count[0] > most) {
              throw new Enough();
            }
          });
    } catch (Enough e) {
      return count[0];
    }
    return count[0];
  }

  /** Leaves all generators at once. */
  private static final class Enough extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** The items of a list or the arguments of a call, listed or generated. */
  Items list(
      Expression node,
      List<Expression> items,
      @Nullable Loop loop,
      Bindings outer,
      BiFunction<Expression, Bindings, Value> evaluate) {
    List<Value> values = new ArrayList<>(items.size());
    long[] size = {0};
    forEach(
        loop,
        outer,
        bindings -> {
          for (Expression item : items) {
            Value value = evaluate.apply(item, bindings);
            size[0] += value.size();
            Work.checkSize(size[0], node);
            values.add(value);
            if (values.size() == LONG_LIST) {
              Work.checkSize(count(loop, outer, Limits.EXPRESSION_SIZE), node);
            }
          }
        });
    return Work.checked(Items.of(values), node);
  }

  private void bind(List<Generator> generators, int next, Bindings outer, Consumer<Bindings> body) {
    Generator generator = generators.get(next);
    Expression source = generator.getSource();
    Domain set = interpreter.sets().proper(source, outer);
    List<Scalar> listed = set == null ? listed(source, outer) : List.of();
    int size = set == null ? listed.size() : set.size();
    interpreter.work().spend(size, generator);
    interpreter.work().enter(generator);
    try {
      for (int i = 0; i < size; i++) {
        Scalar value = set == null ? listed.get(i) : Scalar.constant(set, set.value(i));
        if (i % 4096 == 4095) {
          interpreter.work().cancellation().check();
        }
        visit(generators, next, outer.with(generator.getName().getText(), value), body);
      }
    } finally {
      interpreter.work().leave();
    }
  }

  private void visit(
      List<Generator> generators, int current, Bindings bindings, Consumer<Bindings> body) {
    try {
      Expression filter = generators.get(current).getCondition();
      if (filter != null && !passes(filter, bindings)) {
        return;
      }
      if (current + 1 < generators.size()) {
        bind(generators, current + 1, bindings, body);
      } else {
        body.accept(bindings);
      }
    } catch (Fault fault) {
      throw fault.withBindings(() -> interpreter.describe(bindings));
    }
  }

  private boolean passes(Expression filter, Bindings bindings) {
    Scalar condition = interpreter.condition(filter, bindings);
    if (condition.term() instanceof Term.Compare compare
        && compare.left() instanceof Term.Var
        && compare.right() instanceof Term.Var) {
      throw Fault.at(
          filter,
          Codes.NOT_CONSTANT,
          Fault.quote(filter)
              + " compares the values of variables, but `where` must be constant;"
              + " to pair distinct variables, compare their indices or use `relations`");
    }
    return Interpreter.constant(condition, filter) != 0;
  }

  private List<Scalar> listed(Expression source, Bindings bindings) {
    Value value = interpreter.sets().valueOrMembers(source, bindings);
    if (value instanceof Scalar scalar && scalar.isConstant()) {
      throw Fault.at(
          source,
          Codes.SHAPE,
          Fault.quote(source)
              + " is a single value, but `for` runs over a set such as `1..9`, or a list");
    } else if (value instanceof Scalar scalar && scalar.term() instanceof Term.Var) {
      interpreter
          .report()
          .warning(
              source,
              Codes.NO_EFFECT,
              Fault.quote(source)
                  + " is one variable, so `for` runs once; its values are "
                  + Spelling.code("values(" + Syntax.text(source) + ")"));
    }
    return interpreter.flatten(value, source);
  }
}
