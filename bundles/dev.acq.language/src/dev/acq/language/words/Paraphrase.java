package dev.acq.language.words;

import dev.acq.core.source.InvalidInputException;
import dev.acq.language.acq.And;
import dev.acq.language.acq.Arithmetic;
import dev.acq.language.acq.Call;
import dev.acq.language.acq.Compared;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Generator;
import dev.acq.language.acq.Implication;
import dev.acq.language.acq.Membership;
import dev.acq.language.acq.Not;
import dev.acq.language.acq.Or;
import dev.acq.language.acq.Parenthesized;
import dev.acq.language.acq.Range;
import dev.acq.language.acq.SetLiteral;
import dev.acq.language.names.Builtin;
import dev.acq.language.names.Definition;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.SourceFile;
import dev.acq.language.parsing.Syntax;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Words a condition on arrays: {@code all(count(roster[n, ..] == off) <= 3 for n in Nurse)} is "For
 * each Nurse, roster is off at most 3 times". A sentence is given whole or not at all.
 */
public final class Paraphrase {
  private static final Map<String, String> BOUNDS =
      Map.of(
          "==", "exactly",
          "!=", "other than",
          "<=", "at most",
          ">=", "at least",
          "<", "less than",
          ">", "more than");

  /** How a clause may be continued. */
  private enum Shape {
    /** "roster is off", which "2 times" can follow. */
    COUNTABLE,
    SIMPLE,
    /** It needs brackets inside another. */
    COMPOUND
  }

  /** It may have a way of its own to say that it never holds. */
  private record Clause(String text, Shape shape, Optional<String> never) {
    Clause(String text, Shape shape) {
      this(text, shape, Optional.empty());
    }

    String nested() {
      return shape == Shape.COMPOUND ? "(" + text + ")" : text;
    }
  }

  /** What a function goes over, and the remark that narrows that down; it may be empty. */
  private record Over<T>(T item, String narrowing) {}

  private final Resolver resolver;
  private final Subjects subjects;

  /** Inside a function that goes over cells: the axes of each run of them. */
  private @Nullable Set<List<String>> runs;

  private Paraphrase(Resolver resolver) {
    this.resolver = resolver;
    subjects = new Subjects(resolver);
  }

  /**
   * Without a full stop. Empty for a condition without a function, which reads best as it is.
   *
   * @param source a sound condition without free parameters, in the names of the resolver
   */
  public static Optional<String> of(String source, Resolver resolver) {
    try {
      Expression condition = SourceFile.parseExpression(Path.of(""), source);
      Unworded.unless(!Syntax.within(condition, Call.class).isEmpty());
      String text = new Paraphrase(resolver).clause(condition).text();
      return Optional.of(
          text.matches("(for|if|it|the) .*")
              ? text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1)
              : text);
    } catch (Unworded | InvalidInputException e) {
      return Optional.empty();
    }
  }

  private Clause clause(Expression node) {
    if (node instanceof Parenthesized brackets) {
      return clause(brackets.getInner());
    } else if (node instanceof Implication rule) {
      return new Clause(
          "if " + side(rule.getPremise()) + ", then " + side(rule.getConclusion()), Shape.COMPOUND);
    } else if (node instanceof And all) {
      return joined(all.getOperands(), " and ");
    } else if (node instanceof Or any) {
      return joined(any.getOperands(), " or ");
    } else if (node instanceof Not not) {
      return new Clause("it is false that " + clause(not.getOperand()).nested(), Shape.COMPOUND);
    } else if (node instanceof Compared compared) {
      return comparison(compared);
    } else if (node instanceof Membership membership) {
      return membership(membership);
    } else if (node instanceof Call call) {
      return call(call);
    }
    return new Clause(value(node) + " holds", Shape.COUNTABLE);
  }

  /** "if" and "then" bracket a list of their own accord. */
  private String side(Expression node) {
    return node instanceof And || node instanceof Or ? clause(node).text() : clause(node).nested();
  }

  private Clause joined(List<Expression> parts, String word) {
    return new Clause(
        parts.stream().map(each -> clause(each).nested()).collect(Collectors.joining(word)),
        Shape.COMPOUND);
  }

  private Clause comparison(Compared compared) {
    String sign = compared.getOperator();
    Expression right = compared.getRight();
    if (isCall(compared.getLeft(), Builtin.COUNT) && subjects.isConstant(right)) {
      String number = subjects.constant(right);
      return counted(
          (Call) compared.getLeft(),
          BOUNDS.get(sign) + " " + (number.equals("1") ? "once" : number + " times"));
    }
    boolean isValue = subjects.isConstant(right) || subjects.parameter(right).isPresent();
    String verb =
        switch (sign) {
          case "==" -> isValue ? "is" : "equals";
          case "!=" -> isValue ? "is " + (runs == null ? "not" : "other than") : "differs from";
          default -> "is " + BOUNDS.get(sign);
        };
    String subject = value(compared.getLeft());
    String object = value(right);
    return new Clause(
        subject + " " + verb + " " + object,
        sign.matches("[=!]=") && isValue ? Shape.COUNTABLE : Shape.SIMPLE,
        Optional.of(subject + " is never " + object).filter(unused -> verb.equals("is")));
  }

  private Clause membership(Membership membership) {
    Expression set = membership.getSet();
    if (isCall(membership.getElement(), Builtin.COUNT)
        && set instanceof Range range
        && !membership.isNegated()) {
      return counted(
          (Call) membership.getElement(),
          subjects.constant(range.getLow())
              + " to "
              + subjects.constant(range.getHigh())
              + " times");
    }
    return new Clause(
        value(membership.getElement())
            + (membership.isNegated() ? " is not " : " is ")
            + subjects.in(set),
        set instanceof SetLiteral && !membership.isNegated() ? Shape.COUNTABLE : Shape.SIMPLE);
  }

  private Clause call(Call call) {
    return switch (builtin(call)) {
      case ALL -> call.getLoop() == null ? counted(call, "every time") : forEach(call);
      case ANY -> counted(call, "at least once");
      case MAXRUN -> {
        Unworded.unless(subjects.cells(call.getItems().get(1)).isEmpty());
        String most = subjects.constant(call.getItems().get(1));
        yield counted(
            call, "at most " + most + (most.equals("1") ? " time" : " times") + " in a row");
      }
      case ALLDIFFERENT -> new Clause(values("the values of", call) + " all differ", Shape.SIMPLE);
      case ALLEQUAL -> new Clause(values("the values of", call) + " are all equal", Shape.SIMPLE);
      default -> throw new Unworded();
    };
  }

  private Clause forEach(Call all) {
    Unworded.unless(runs == null);
    List<String> members = enter(all);
    Clause body = clause(all.getItems().get(0));
    all.getLoop().getGenerators().forEach(subjects::leave);
    return new Clause(
        "for each " + String.join(" and each ", members) + ", " + body.text(), Shape.COMPOUND);
  }

  private List<String> enter(Call call) {
    List<String> members = new ArrayList<>();
    for (Generator generator : call.getLoop().getGenerators()) {
      String own = subjects.enter(generator, call);
      members.add(
          generator.getCondition() == null
              ? own
              : own + " where " + clause(generator.getCondition()).nested());
    }
    return members;
  }

  private Clause counted(Call call, String times) {
    Over<Clause> over = over(call, this::clause);
    Clause item = over.item();
    if (times.matches("(exactly|at most) 0 times") && item.never().isPresent()) {
      return new Clause(item.never().get() + over.narrowing(), Shape.SIMPLE);
    }
    return new Clause(
        (item.shape() == Shape.COUNTABLE
                ? item.text() + " " + times
                : "it holds " + times + " that " + item.nested())
            + over.narrowing(),
        item.shape() == Shape.COUNTABLE ? Shape.SIMPLE : Shape.COMPOUND);
  }

  private String values(String measure, Call call) {
    Over<String> over = over(call, this::operand);
    return measure + " " + over.item() + over.narrowing();
  }

  /** It goes over all that no "for each" has settled, so only less than that needs saying. */
  private <T> Over<T> over(Call call, Function<Expression, T> words) {
    Unworded.unless(runs == null && call.getItems().size() == Math.max(1, builtin(call).arity()));
    Set<List<String>> own = new HashSet<>();
    runs = own;
    List<Generator> generators =
        call.getLoop() == null ? List.of() : call.getLoop().getGenerators();
    List<String> members = generators.isEmpty() ? List.of() : enter(call);
    Expression item = call.getItems().get(0);
    boolean isPlain =
        members.equals(generators.stream().map(subjects::noun).toList())
            && generators.stream().allMatch(each -> subjects.isIndexIn(each, item));
    T text = words.apply(item);
    generators.forEach(subjects::leave);
    runs = null;
    // Lists pair up by position, which words cannot show unless they lie alike.
    Unworded.unless(own.size() == 1 || (own.isEmpty() && !generators.isEmpty()));
    return new Over<>(
        text, isPlain ? "" : " (over each " + String.join(" and each ", members) + ")");
  }

  private String value(Expression node) {
    Optional<Subjects.Cells> cells = subjects.cells(node);
    if (cells.isPresent()) {
      if (!cells.get().along().isEmpty()) {
        Optional.ofNullable(runs).orElseThrow(Unworded::new).add(cells.get().along());
      }
      return cells.get().words();
    } else if (subjects.isConstant(node)) {
      return subjects.constant(node);
    } else if (node instanceof Parenthesized brackets) {
      return value(brackets.getInner());
    } else if (node instanceof Arithmetic sum) {
      StringBuilder text = new StringBuilder(operand(sum.getOperands().get(0)));
      for (int at = 0; at < sum.getOperators().size(); at++) {
        text.append(' ')
            .append(sum.getOperators().get(at))
            .append(' ')
            .append(operand(sum.getOperands().get(at + 1)));
      }
      return text.toString();
    } else if (node instanceof Call call) {
      return measure(call);
    }
    return subjects.parameter(node).orElseThrow(Unworded::new);
  }

  private String operand(Expression node) {
    String text = value(node);
    return text.contains(" ") && subjects.cells(node).isEmpty() ? "(" + text + ")" : text;
  }

  private String measure(Call call) {
    return switch (builtin(call)) {
      case SUM -> values("the total of", call);
      case MIN -> values("the least of", call);
      case MAX -> values("the greatest of", call);
      case DISTINCT -> values("the number of different values of", call);
      case COUNT -> {
        Over<Clause> over = over(call, this::clause);
        yield "the number of times that (" + over.item().text() + ")" + over.narrowing();
      }
      default -> throw new Unworded();
    };
  }

  private boolean isCall(Expression node, Builtin function) {
    return node instanceof Call call && builtin(call) == function;
  }

  /** A model's own relation may have the name of a function. */
  private Builtin builtin(Call call) {
    String name = call.getFunction().getText();
    Unworded.unless(
        resolver.declaration(name).filter(own -> own.kind() == Definition.Kind.RELATION).isEmpty());
    return Builtin.named(name).orElseThrow(Unworded::new);
  }
}
