package dev.acq.testing;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.ConstantArray;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws well-typed terms of every kind over a vocabulary. */
public final class RandomTerms {
  private static final List<Operator> BINARY =
      List.of(Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIV, Operator.MOD);
  private static final int LARGEST_AXIS = 12;

  private final Vocabulary vocabulary;
  private final Random random;
  private int arrays;

  public RandomTerms(Vocabulary vocabulary, Random random) {
    this.vocabulary = vocabulary;
    this.random = random;
  }

  /** A condition with a variable in it, nested about this deep, in which no number overflows. */
  public Term condition(int depth) {
    Term term;
    do {
      term = anyCondition(depth);
    } while (Terms.scope(term).length == 0 || !fits(term));
    return term;
  }

  /**
   * A count or sum compared with a number, which partial examples can violate through its bounds.
   */
  public Term total() {
    Term term;
    do {
      term = Terms.compare(anyTotal(0), comparison(), number(0));
    } while (Terms.scope(term).length == 0 || !fits(term));
    return term;
  }

  private boolean fits(Term term) {
    return term.operands().stream().allMatch(this::fits)
        && Bounds.of(term, variable -> Bounds.of(vocabulary.domain(variable))).fits();
  }

  private Term anyCondition(int depth) {
    if (depth == 0) {
      return simpleCondition();
    }
    Supplier<Term> inner = () -> anyCondition(depth - 1);
    return switch (random.nextInt(12)) {
      case 0 -> Terms.apply(Operator.NOT, inner.get());
      case 1 -> several(Operator.AND, inner);
      case 2 -> several(Operator.OR, inner);
      case 3 -> Terms.apply(Operator.IMPLIES, inner.get(), inner.get());
      case 4 -> several(Operator.ALL_DIFFERENT, () -> number(depth - 1));
      case 5 ->
          Terms.compare(
              inner.get(), pick(List.of(Comparison.EQUAL, Comparison.UNEQUAL)), inner.get());
      case 6 -> new Term.In(number(depth), set(), random.nextBoolean());
      default -> Terms.compare(number(depth), comparison(), number(depth - 1));
    };
  }

  private Term simpleCondition() {
    int index = random.nextInt(vocabulary.size());
    Term variable = Terms.variable(vocabulary, index);
    Domain domain = vocabulary.domain(index);
    if (domain.sort() != Sort.SYMBOL) {
      return domain.sort() == Sort.TRUTH
          ? variable
          : Terms.compare(variable, comparison(), number(0));
    }
    List<Term> alike =
        variables()
            .filter(each -> vocabulary.domain(each).equals(domain))
            .mapToObj(this::variable)
            .toList();
    Term other =
        random.nextBoolean() ? pick(alike) : new Term.Constant(Sort.SYMBOL, valueOf(domain));
    Comparison comparison = comparison();
    return comparison.needsOrder()
        ? Terms.compare(new Term.Rank(variable, domain), comparison, new Term.Rank(other, domain))
        : Terms.compare(variable, comparison, other);
  }

  private Term number(int depth) {
    if (depth == 0) {
      List<Integer> integers =
          variables()
              .filter(each -> vocabulary.domain(each).sort() == Sort.INTEGER)
              .boxed()
              .toList();
      return switch (integers.isEmpty() ? 0 : random.nextInt(8)) {
        case 0 -> Terms.integer(random.nextInt(-2, 5));
        case 1 -> Terms.integer(valueOf(vocabulary.domain(pick(integers))));
        default -> variable(pick(integers));
      };
    }
    Supplier<Term> inner = () -> number(random.nextInt(depth));
    return switch (random.nextInt(10)) {
      case 0 -> Terms.apply(pick(List.of(Operator.NEGATE, Operator.ABS)), inner.get());
      case 1 -> Terms.apply(Operator.ABS, Terms.apply(Operator.SUBTRACT, inner.get(), inner.get()));
      case 2 -> several(pick(List.of(Operator.MIN, Operator.MAX)), inner);
      case 3 -> anyTotal(depth - 1);
      case 4 -> lookup();
      default -> Terms.apply(pick(BINARY), inner.get(), inner.get());
    };
  }

  private Term anyTotal(int depth) {
    return random.nextBoolean()
        ? several(Operator.SUM, () -> number(depth))
        : several(Operator.COUNT, () -> anyCondition(depth));
  }

  private Term lookup() {
    List<Integer> small =
        variables().filter(each -> vocabulary.domain(each).size() <= LARGEST_AXIS).boxed().toList();
    if (small.isEmpty()) {
      return number(0);
    }
    List<Integer> indices = Stream.generate(() -> pick(small)).limit(random.nextInt(1, 3)).toList();
    List<Domain> axes = indices.stream().map(vocabulary::domain).toList();
    int size = axes.stream().mapToInt(Domain::size).reduce(1, Math::multiplyExact);
    ConstantArray array =
        new ConstantArray(
            "table" + arrays++, axes, Sort.INTEGER, random.ints(size, -2, 5).boxed().toList());
    return new Term.Lookup(array, indices.stream().map(this::variable).toList());
  }

  private Domain set() {
    int low = random.nextInt(-2, 3);
    return random.nextBoolean()
        ? Domain.range(low, low + 2)
        : Domain.of(Sort.INTEGER, random.ints(3, -3, 6).toArray());
  }

  private Term several(Operator operator, Supplier<Term> operand) {
    return new Term.Apply(operator, Stream.generate(operand).limit(random.nextInt(2, 4)).toList());
  }

  private IntStream variables() {
    return IntStream.range(0, vocabulary.size());
  }

  private Term variable(int index) {
    return Terms.variable(vocabulary, index);
  }

  private Comparison comparison() {
    return pick(List.of(Comparison.values()));
  }

  private int valueOf(Domain domain) {
    return domain.value(random.nextInt(domain.size()));
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
