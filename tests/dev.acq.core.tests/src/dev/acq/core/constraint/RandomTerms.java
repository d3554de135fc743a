package dev.acq.core.constraint;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Random terms over three small integer variables, and all assignments of those. */
final class RandomTerms {
  static final Vocabulary VOCABULARY = vocabulary();
  static final int[] ALL = {0, 1, 2};
  private static final List<Operator> BINARY =
      List.of(
          Operator.ADD,
          Operator.SUBTRACT,
          Operator.MULTIPLY,
          Operator.DIV,
          Operator.MOD,
          Operator.MIN,
          Operator.MAX);

  private final Random random;

  RandomTerms(int seed) {
    random = new Random(seed * 7919L);
  }

  private static Vocabulary vocabulary() {
    var builder = new Vocabulary.Builder(new Symbols());
    builder.declare("x", List.of(), Domain.range(-2, 2));
    builder.declare("y", List.of(), Domain.of(Sort.INTEGER, 5, -1, 0));
    builder.declare("z", List.of(), Domain.range(1, 3));
    return builder.build();
  }

  /** Every way to give the missing variables a value. */
  static List<int[]> completions(int[] partial) {
    List<int[]> rows = List.<int[]>of(partial);
    for (int variable : ALL) {
      if (partial[variable] == Assignment.MISSING) {
        List<int[]> longer = new ArrayList<>();
        for (int[] row : rows) {
          for (int value : VOCABULARY.domain(variable).values().toArray()) {
            longer.add(row.clone());
            longer.get(longer.size() - 1)[variable] = value;
          }
        }
        rows = longer;
      }
    }
    return rows;
  }

  int[] partialAssignment() {
    int[] values = Assignment.blank(3);
    for (int variable : ALL) {
      Domain domain = VOCABULARY.domain(variable);
      if (random.nextBoolean()) {
        values[variable] = domain.value(random.nextInt(domain.size()));
      }
    }
    return values;
  }

  Comparison comparison() {
    return Comparison.values()[random.nextInt(6)];
  }

  Term total(int depth) {
    return random.nextBoolean()
        ? new Term.Apply(Operator.SUM, Stream.generate(() -> number(depth)).limit(3).toList())
        : new Term.Apply(Operator.COUNT, Stream.generate(() -> condition(depth)).limit(3).toList());
  }

  Term number(int depth) {
    return switch (random.nextInt(depth == 0 ? 3 : 8)) {
      case 0 -> Terms.integer(random.nextInt(7) - 3);
      case 1, 2 -> Terms.variable(VOCABULARY, random.nextInt(3));
      case 3 ->
          Terms.apply(random.nextBoolean() ? Operator.ABS : Operator.NEGATE, number(depth - 1));
      case 4 -> total(depth - 1);
      default ->
          Terms.apply(
              BINARY.get(random.nextInt(BINARY.size())), number(depth - 1), number(depth - 1));
    };
  }

  Term condition(int depth) {
    return switch (random.nextInt(depth == 0 ? 2 : 7)) {
      case 0 -> Terms.compare(number(depth), comparison(), number(depth));
      case 1 -> new Term.In(number(depth), Domain.of(Sort.INTEGER, 0, 2), random.nextBoolean());
      case 2 -> Terms.apply(Operator.NOT, condition(depth - 1));
      case 3 -> Terms.apply(Operator.AND, condition(depth - 1), condition(depth - 1));
      case 4 -> Terms.apply(Operator.OR, condition(depth - 1), condition(depth - 1));
      case 5 -> Terms.apply(Operator.IMPLIES, condition(depth - 1), condition(depth - 1));
      default ->
          Terms.apply(Operator.ALL_DIFFERENT, number(depth), number(depth - 1), number(depth - 1));
    };
  }
}
