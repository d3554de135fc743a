package dev.acq.solver.optimize;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A task's variables in a program, each made when it is first used. A symbol is a literal for each
 * value, and an integer is a number; each gets the other form only where that is asked for.
 */
final class Unknowns {
  /** Up to this many values, an integer is compared by trying each. */
  private static final int FEW = 128;

  private record Subset(int variable, List<Integer> values) {}

  private final CpProgram program;
  private final List<Domain> domains;
  private final Map<Integer, Integer> numbers = new LinkedHashMap<>();
  private final Map<Integer, int[]> choices = new LinkedHashMap<>();
  private final Map<Subset, Integer> subsets = new HashMap<>();

  Unknowns(CpProgram program, List<Domain> domains) {
    this.program = program;
    this.domains = domains;
  }

  Domain domain(int variable) {
    return domains.get(variable);
  }

  boolean hasFewValues(int variable) {
    return !isNumber(variable) || domain(variable).size() <= FEW;
  }

  private boolean isNumber(int variable) {
    return domain(variable).sort() == Sort.INTEGER;
  }

  LinearSum number(int variable) {
    Domain domain = domain(variable);
    if (domain.size() == 1) {
      return LinearSum.constant(domain.min());
    }
    if (!numbers.containsKey(variable)) {
      int number = program.variable(CpProgram.ranges(domain));
      numbers.put(variable, number);
      if (!isNumber(variable)) {
        domain
            .values()
            .forEach(
                value -> {
                  int same = program.between(LinearSum.variable(number), value, value);
                  program.exactlyOne(~same, is(variable, value));
                });
      }
    }
    return LinearSum.variable(Objects.requireNonNull(numbers.get(variable)));
  }

  int is(int variable, int value) {
    Domain domain = domain(variable);
    if (!domain.contains(value) || domain.size() == 1) {
      return domain.contains(value) ? CpProgram.TRUE : CpProgram.FALSE;
    } else if (isNumber(variable)) {
      return program.between(number(variable), value, value);
    }
    return choices.computeIfAbsent(variable, key -> choice(domain))[domain.indexOf(value)];
  }

  private int[] choice(Domain domain) {
    if (domain.size() == 2) {
      int second = program.newLiteral();
      return new int[] {~second, second};
    }
    int[] literals = domain.values().map(value -> program.newLiteral()).toArray();
    program.exactlyOne(literals);
    return literals;
  }

  /** For some values of its domain. */
  int isAmong(int variable, int[] values) {
    Domain domain = domain(variable);
    Domain some = domain.with(values);
    if (values.length < 2) {
      return values.length == 0 ? CpProgram.FALSE : is(variable, values[0]);
    } else if (values.length >= domain.size() - 1) {
      return ~isAmong(variable, domain.values().filter(value -> !some.contains(value)).toArray());
    } else if (isNumber(variable) && some.isInterval()) {
      return program.between(number(variable), some.min(), some.max());
    }
    return subsets.computeIfAbsent(
        new Subset(variable, IntStream.of(values).boxed().toList()),
        key -> {
          // Unlike a disjunction, this tells the linear relaxation that it is their sum.
          int among = program.newLiteral();
          program.exactlyOne(
              IntStream.concat(
                      IntStream.of(~among), IntStream.of(values).map(value -> is(variable, value)))
                  .toArray());
          return among;
        });
  }

  void hint(Assignment hint) {
    IntPredicate isHinted =
        variable -> hint.has(variable) && domain(variable).contains(hint.get(variable));
    numbers.forEach(
        (variable, number) -> {
          if (isHinted.test(variable)) {
            program.hint(number, hint.get(variable));
          }
        });
    choices.forEach(
        (variable, literals) -> {
          for (int at = 0; isHinted.test(variable) && at < literals.length; at++) {
            if (literals[at] >= 0) {
              program.hint(literals[at], domain(variable).value(at) == hint.get(variable) ? 1 : 0);
            }
          }
        });
  }

  Assignment read(List<Long> solution, Assignment hint) {
    int[] values =
        IntStream.range(0, domains.size())
            .map(
                each ->
                    domain(each).contains(hint.get(each)) ? hint.get(each) : domain(each).value(0))
            .toArray();
    numbers.forEach((variable, number) -> values[variable] = Math.toIntExact(solution.get(number)));
    choices.forEach(
        (variable, literals) -> {
          for (int at = 0; at < literals.length; at++) {
            if (literals[at] >= 0
                ? solution.get(literals[at]) == 1
                : solution.get(~literals[at]) == 0) {
              values[variable] = domain(variable).value(at);
            }
          }
        });
    return Assignment.of(values);
  }
}
