package dev.acq.export;

import dev.acq.core.Cancellation;
import dev.acq.export.minion.MinionWriter;
import dev.acq.export.program.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds all solutions of a Minion input by plain search, with each constraint as Minion's manual
 * defines it.
 */
final class MinionInterpreter {
  private final MinionInput input;
  private final int[] values;
  private final List<Integer> order = new ArrayList<>();
  private final Map<Integer, List<MinionInput.Call>> checks = new HashMap<>();
  private final List<List<Integer>> solutions = new ArrayList<>();

  private MinionInterpreter(String text) {
    input = new MinionInput(text);
    values = new int[input.domains.size()];
    // Variables are tried in the order of first use, so that each constraint is checked soon.
    for (MinionInput.Call constraint : input.constraints) {
      cells(constraint)
          .distinct()
          .filter(cell -> !order.contains(cell))
          .toList()
          .forEach(order::add);
      checks
          .computeIfAbsent(
              cells(constraint).mapToInt(order::indexOf).max().orElse(0),
              unused -> new ArrayList<>())
          .add(constraint);
    }
    IntStream.range(0, values.length)
        .filter(cell -> !order.contains(cell))
        .boxed()
        .toList()
        .forEach(order::add);
  }

  static List<List<Integer>> solve(Program program) {
    MinionInterpreter interpreter =
        new MinionInterpreter(MinionWriter.write(program, Cancellation.NEVER));
    interpreter.search(0);
    return interpreter.solutions;
  }

  private void search(int depth) {
    if (depth == order.size()) {
      solutions.add(input.printed.stream().map(cell -> values[cell.index()]).toList());
      return;
    }
    List<MinionInput.Call> due = checks.getOrDefault(depth, List.of());
    for (int value : input.domains.get(order.get(depth))) {
      values[order.get(depth)] = value;
      if (due.stream().allMatch(this::holds)) {
        search(depth + 1);
      }
    }
  }

  private boolean holds(Object constraint) {
    MinionInput.Call call = (MinionInput.Call) constraint;
    Object first = call.arguments().get(0);
    Object second = call.arguments().get(Math.min(1, call.arguments().size() - 1));
    Object last = call.arguments().get(call.arguments().size() - 1);
    return switch (call.name()) {
      case "eq" -> value(first) == value(second);
      case "diseq" -> value(first) != value(second);
      case "minuseq" -> value(first) == -value(second);
      case "ineq" -> value(first) <= value(second) + (Integer) last;
      case "abs" -> value(first) == Math.abs(value(second));
      case "product" -> value(first) * value(second) == value(last);
      case "div" -> value(second) != 0 && Math.floorDiv(value(first), value(second)) == value(last);
      case "modulo" ->
          value(second) != 0 && Math.floorMod(value(first), value(second)) == value(last);
      case "min" -> vector(first).min().orElseThrow() == value(second);
      case "max" -> vector(first).max().orElseThrow() == value(second);
      case "sumleq" -> vector(first).sum() <= value(second);
      case "sumgeq" -> vector(first).sum() >= value(second);
      case "alldiff", "gacalldiff" -> vector(first).distinct().count() == vector(first).count();
      case "w-literal" -> value(first) == (Integer) second;
      case "w-notliteral" -> value(first) != (Integer) second;
      case "w-inset" -> ((List<?>) second).contains(value(first));
      case "w-notinset" -> !((List<?>) second).contains(value(first));
      case "w-inrange" -> isWithin(value(first), (List<?>) second);
      case "w-notinrange" -> !isWithin(value(first), (List<?>) second);
      case "watched-or" -> ((List<?>) first).stream().anyMatch(this::holds);
      case "watched-and" -> ((List<?>) first).stream().allMatch(this::holds);
      case "reify" -> (holds(first) ? 1 : 0) == value(second);
      default -> throw new AssertionError("no constraint of the manual: " + call.name());
    };
  }

  private static boolean isWithin(int value, List<?> range) {
    return (Integer) range.get(0) <= value && value <= (Integer) range.get(1);
  }

  private int value(Object argument) {
    return argument instanceof MinionInput.Cell cell ? values[cell.index()] : (Integer) argument;
  }

  private IntStream vector(Object argument) {
    return ((List<?>) argument).stream().mapToInt(this::value);
  }

  private static Stream<Integer> cells(Object argument) {
    if (argument instanceof MinionInput.Call call) {
      return cells(call.arguments());
    } else if (argument instanceof List<?> list) {
      return list.stream().flatMap(MinionInterpreter::cells);
    }
    return argument instanceof MinionInput.Cell cell ? Stream.of(cell.index()) : Stream.empty();
  }
}
