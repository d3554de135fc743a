package dev.acq.grounder.expression;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.term.Operator;
import dev.acq.language.Codes;
import dev.acq.language.acq.Call;
import dev.acq.language.acq.Expression;
import dev.acq.language.names.Builtin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Unfolds the functions that say something of whole lists: runs, spans, orders and variety. */
final class Globals {
  private final Interpreter interpreter;
  private final Call call;

  Globals(Interpreter interpreter, Call call) {
    this.interpreter = interpreter;
    this.call = call;
  }

  Scalar apply(Builtin builtin, List<Value> arguments) {
    List<Scalar> first = interpreter.flatten(arguments.get(0), call);
    return switch (builtin) {
      case MAXRUN -> maxRun(conditions(first), number(arguments, 1));
      case MINRUN -> minRun(conditions(first), number(arguments, 1));
      case NEVERFOLLOWS -> neverFollows(conditions(first), conditions(beside(first, arguments, 1)));
      case LEXORDER -> lexOrder(first, beside(first, arguments, 1));
      case NOOVERLAP -> noOverlap(first, beside(first, arguments, 1));
      default ->
          cumulative(
              first,
              beside(first, arguments, 1),
              beside(first, arguments, 2),
              Types.scalar(arguments.get(3), call.getItems().get(3)));
    };
  }

  private List<Scalar> conditions(List<Scalar> items) {
    items.forEach(item -> Types.require(Sort.TRUTH, item, call));
    return items;
  }

  private int number(List<Value> arguments, int at) {
    Expression node = call.getItems().get(at);
    return Interpreter.constant(Types.require(Sort.INTEGER, arguments.get(at), node), node);
  }

  /** An argument with an item for each of the first; a single value stands for all. */
  private List<Scalar> beside(List<Scalar> first, List<Value> arguments, int at) {
    if (arguments.get(at) instanceof Scalar single) {
      return Collections.nCopies(first.size(), single);
    }
    List<Scalar> items = interpreter.flatten(arguments.get(at), call);
    if (items.size() != first.size()) {
      throw Fault.at(
          call.getItems().get(at),
          Codes.SHAPE,
          Fault.quote(call.getFunction())
              + " needs lists of one length, but is given "
              + first.size()
              + " and "
              + items.size());
    }
    return items;
  }

  private Scalar maxRun(List<Scalar> holds, int most) {
    List<Scalar> parts = new ArrayList<>();
    for (int start = 0; most >= 0 && start < holds.size() - most; start++) {
      parts.add(
          compare("<=", of(Operator.COUNT, holds.subList(start, start + most + 1)), integer(most)));
    }
    return most < 0 ? Scalar.constant(Sort.TRUTH, 0) : of(Operator.AND, parts);
  }

  private Scalar minRun(List<Scalar> holds, int least) {
    List<Scalar> parts = new ArrayList<>();
    for (int start = 1; start < holds.size(); start++) {
      for (int end = start + 1; end - start < least && end < holds.size(); end++) {
        Scalar run = of(Operator.AND, holds.subList(start, end));
        parts.add(
            of(
                Operator.IMPLIES,
                List.of(run, of(Operator.OR, List.of(holds.get(start - 1), holds.get(end))))));
      }
    }
    return of(Operator.AND, parts);
  }

  private Scalar neverFollows(List<Scalar> later, List<Scalar> earlier) {
    List<Scalar> parts = new ArrayList<>();
    for (int at = 1; at < later.size(); at++) {
      parts.add(
          of(
              Operator.IMPLIES,
              List.of(earlier.get(at - 1), of(Operator.NOT, List.of(later.get(at))))));
    }
    return of(Operator.AND, parts);
  }

  /** Wherever the first is greater, an earlier item is less. */
  private Scalar lexOrder(List<Scalar> first, List<Scalar> second) {
    List<Scalar> parts = new ArrayList<>();
    List<Scalar> earlier = new ArrayList<>();
    for (int at = 0; at < first.size(); at++) {
      List<Scalar> ways = new ArrayList<>(earlier);
      ways.add(compare("<=", first.get(at), second.get(at)));
      parts.add(ways.size() == 1 ? ways.get(0) : of(Operator.OR, ways));
      earlier.add(compare("<", first.get(at), second.get(at)));
    }
    return of(Operator.AND, parts);
  }

  private Scalar noOverlap(List<Scalar> starts, List<Scalar> lengths) {
    List<Scalar> ends = ends(starts, lengths);
    int[] lasting =
        IntStream.range(0, starts.size())
            .filter(at -> lengths.get(at).bounds().max() > 0)
            .toArray();
    List<Scalar> parts = new ArrayList<>();
    for (int one = 0; one < lasting.length; one++) {
      for (int other = one + 1; other < lasting.length; other++) {
        List<Scalar> ways = new ArrayList<>();
        ways.add(compare("<=", ends.get(lasting[one]), starts.get(lasting[other])));
        ways.add(compare("<=", ends.get(lasting[other]), starts.get(lasting[one])));
        // An empty span overlaps nothing, wherever it lies.
        IntStream.of(lasting[one], lasting[other])
            .filter(at -> lengths.get(at).bounds().min() <= 0)
            .forEach(at -> ways.add(compare("<=", ends.get(at), starts.get(at))));
        parts.add(of(Operator.OR, ways));
      }
    }
    return of(Operator.AND, parts);
  }

  /**
   * The load rises only at a start, or at the end of a negative one, so those moments are tested.
   */
  private Scalar cumulative(
      List<Scalar> starts, List<Scalar> lengths, List<Scalar> loads, Scalar most) {
    List<Scalar> ends = ends(starts, lengths);
    List<Scalar> parts = new ArrayList<>();
    List<Scalar> moments = new ArrayList<>(starts);
    IntStream.range(0, starts.size())
        .filter(at -> loads.get(at).bounds().min() < 0)
        .forEach(at -> moments.add(ends.get(at)));
    if (most.bounds().min() < 0) {
      parts.add(compare("<=", integer(0), most));
    }
    for (Scalar moment : moments) {
      List<Scalar> running = new ArrayList<>();
      for (int at = 0; at < starts.size(); at++) {
        Scalar covers =
            of(
                Operator.AND,
                List.of(compare("<=", starts.get(at), moment), compare("<", moment, ends.get(at))));
        running.add(
            Quantities.apply(
                Operator.MULTIPLY,
                List.of(loads.get(at), of(Operator.COUNT, List.of(covers))),
                call));
      }
      parts.add(compare("<=", Quantities.apply(Operator.SUM, running, call), most));
    }
    return of(Operator.AND, parts);
  }

  private List<Scalar> ends(List<Scalar> starts, List<Scalar> lengths) {
    return IntStream.range(0, starts.size())
        .mapToObj(
            at ->
                Quantities.apply(
                    Operator.ADD,
                    Stream.of(starts.get(at), lengths.get(at))
                        .map(each -> Types.quantity(each, interpreter.environment(), call))
                        .toList(),
                    call))
        .toList();
  }

  Scalar allEqual(List<Scalar> items) {
    return of(
        Operator.AND,
        IntStream.range(1, items.size())
            .mapToObj(at -> compare("==", items.get(at - 1), items.get(at)))
            .toList());
  }

  /** Counts the values that occur, or where those are many, the items unlike all before them. */
  Scalar distinct(List<Scalar> items) {
    Domain domain = items.isEmpty() ? null : items.get(0).domain();
    if (domain != null
        && domain.size() <= 2 * items.size()
        && items.stream().allMatch(each -> domain.equals(each.domain()))) {
      return of(
          Operator.COUNT,
          domain
              .values()
              .mapToObj(
                  value ->
                      of(
                          Operator.OR,
                          items.stream()
                              .map(item -> compare("==", item, Scalar.constant(domain, value)))
                              .toList()))
              .toList());
    }
    return of(
        Operator.COUNT,
        IntStream.range(0, items.size())
            .mapToObj(
                at ->
                    of(
                        Operator.AND,
                        items.subList(0, at).stream()
                            .map(earlier -> compare("!=", earlier, items.get(at)))
                            .toList()))
            .toList());
  }

  private static Scalar integer(int value) {
    return Scalar.constant(Sort.INTEGER, value);
  }

  private Scalar compare(String sign, Scalar left, Scalar right) {
    interpreter.work().spend(1, call);
    return interpreter.comparisons().compare(sign, left, right, call);
  }

  private Scalar of(Operator operator, List<Scalar> operands) {
    interpreter.work().spend(operands.size(), call);
    return Operations.apply(operator, operands, call);
  }
}
