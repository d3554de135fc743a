package dev.acq.export;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.ConstantArray;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Random conditions that use every operator, over variables with awkward names and domains. */
final class RandomTerms {
  /** The variables that conditions are about come first; there are this many. */
  static final int FREE = 5;

  private final Random random;
  private final Symbols symbols = new Symbols();
  private final Domain shifts;
  private final Domain reversed;
  private final Domain coins = Domain.of(Sort.INTEGER, 5, -2, 1);
  private final Vocabulary vocabulary;

  /**
   * @param flags how many truth variables to add after the free ones
   */
  RandomTerms(long seed, int flags) {
    random = new Random(seed);
    int[] ids = Stream.of("largest", "O'Brien <&\">", "夜").mapToInt(symbols::intern).toArray();
    shifts = Domain.of(Sort.SYMBOL, ids);
    reversed = Domain.of(Sort.SYMBOL, ids[2], ids[0], ids[1]);
    Vocabulary.Builder builder = new Vocabulary.Builder(symbols);
    builder.declare("div", List.of(Domain.of(Sort.SYMBOL, ids[2], ids[0])), Domain.range(-3, 3));
    builder.declare("coin -- */ %\n#", List.of(), coins);
    builder.declare("ALL", List.of(), shifts);
    builder.declare("é", List.of(), Domain.TRUTH);
    if (flags > 0) {
      builder.declare("aux1", List.of(Domain.range(1, flags)), Domain.TRUTH);
    }
    vocabulary = builder.build();
  }

  Vocabulary vocabulary() {
    return vocabulary;
  }

  Term condition(int depth) {
    return switch (random.nextInt(depth <= 0 ? 5 : 13)) {
      case 0 -> variable(4);
      case 1 -> Terms.compare(symbol(), pick(Comparison.EQUAL, Comparison.UNEQUAL), symbol());
      case 2 -> ranked(pick(shifts, reversed));
      case 3 ->
          new Term.In(
              number(depth),
              pick(coins, Domain.range(-1, 2), Domain.range(1, 0)),
              random.nextBoolean());
      case 5 -> Terms.apply(Operator.NOT, condition(depth - 1));
      case 6 ->
          new Term.Apply(
              pick(Operator.AND, Operator.OR), several(0, 5, () -> condition(depth - 2)));
      case 7 -> Terms.apply(Operator.IMPLIES, condition(depth - 1), condition(depth - 1));
      case 8 ->
          Terms.compare(
              condition(depth - 1),
              pick(Comparison.EQUAL, Comparison.UNEQUAL),
              condition(depth - 1));
      case 9 -> new Term.Apply(Operator.ALL_DIFFERENT, several(1, 3, () -> number(depth - 1)));
      case 10 ->
          pick(
              new Term.Lookup(
                  new ConstantArray("set", List.of(reversed), Sort.TRUTH, List.of(1, 0, 1)),
                  List.of(variable(3))),
              new Term.In(
                  symbol(),
                  Domain.of(Sort.SYMBOL, shifts.value(2), shifts.value(0)),
                  random.nextBoolean()));
      default -> Terms.compare(number(depth), pick(Comparison.values()), number(depth - 1));
    };
  }

  /** The forms that some formats have a constraint of their own for. */
  List<Term> globals() {
    List<Term> numbers = List.of(variable(0), variable(1), variable(2));
    List<Term> ones =
        numbers.stream()
            .map(each -> Terms.compare(each, Comparison.EQUAL, Terms.integer(1)))
            .toList();
    return List.of(
        new Term.Apply(Operator.ALL_DIFFERENT, numbers),
        Terms.compare(new Term.Apply(Operator.SUM, numbers), Comparison.LESS, Terms.integer(2)),
        Terms.compare(new Term.Apply(Operator.COUNT, ones), Comparison.AT_LEAST, Terms.integer(1)));
  }

  private Term number(int depth) {
    return switch (random.nextInt(depth <= 0 ? 4 : 12)) {
      case 0 -> Terms.integer(random.nextInt(-3, 4));
      case 1, 2, 3 -> variable(random.nextInt(3));
      case 4 -> Terms.apply(pick(Operator.NEGATE, Operator.ABS), number(depth - 1));
      case 5 ->
          Terms.apply(
              pick(Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY),
              number(depth - 1),
              number(depth - 1));
      case 6 ->
          new Term.Apply(
              pick(Operator.MIN, Operator.MAX, Operator.SUM),
              several(1, 3, () -> number(depth - 1)));
      case 7 -> new Term.Apply(Operator.COUNT, several(0, 3, () -> condition(depth - 2)));
      case 8 ->
          new Term.Lookup(
              new ConstantArray(
                  "price",
                  List.of(coins, shifts),
                  Sort.INTEGER,
                  List.of(3, -1, 0, 2, 2, -4, 0, 1, 5)),
              List.of(variable(2), symbol()));
      default ->
          Terms.apply(pick(Operator.DIV, Operator.MOD), number(depth - 1), number(depth - 1));
    };
  }

  private Term symbol() {
    return switch (random.nextInt(4)) {
      case 0 -> new Term.Constant(Sort.SYMBOL, shifts.value(random.nextInt(3)));
      case 1 ->
          new Term.Lookup(
              new ConstantArray(
                  "after", List.of(shifts), Sort.SYMBOL, reversed.values().boxed().toList()),
              List.of(variable(3)));
      default -> variable(3);
    };
  }

  private Term ranked(Domain order) {
    return Terms.compare(
        new Term.Rank(symbol(), order),
        pick(Comparison.LESS, Comparison.AT_LEAST),
        new Term.Rank(symbol(), order));
  }

  private Term variable(int index) {
    return Terms.variable(vocabulary, index);
  }

  private List<Term> several(int least, int most, Supplier<Term> term) {
    return Stream.generate(term).limit(random.nextInt(least, most + 1)).toList();
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
