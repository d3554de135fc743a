package dev.acq.patterns.instances;

import dev.acq.core.Domain;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Comparison;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.stream.Collectors;

/**
 * A constant expression over inputs and parameters. It is both text and function, so that what a
 * rule says and what is evaluated cannot drift apart. A condition is 0 or 1.
 */
public final class Formula {
  private static final int CONDITION = 0;
  private static final int SUM = 1;
  private static final int PRODUCT = 2;
  private static final int ATOM = 3;

  /** What a formula comes to. */
  public interface Meaning {
    int in(Instance instance, int[] parameters);
  }

  private static final int[] NO_PARAMETERS = {};

  private final String source;
  private final int precedence;
  private final Meaning meaning;

  private Formula(String source, int precedence, Meaning meaning) {
    this.source = source;
    this.precedence = precedence;
    this.meaning = meaning;
  }

  /** For a name, a literal or a call. */
  public static Formula atom(String source, Meaning meaning) {
    return new Formula(source, ATOM, meaning);
  }

  public static Formula condition(String source, Meaning meaning) {
    return new Formula(source, CONDITION, meaning);
  }

  public static Formula of(int number) {
    return of(number, Integer.toString(number));
  }

  public static Formula of(int value, String source) {
    return atom(source, (instance, parameters) -> value);
  }

  public static Formula parameter(String name, int slot) {
    return atom(name, (instance, parameters) -> parameters[slot]);
  }

  /** A cell of an input or a constant. */
  public static Formula cell(Declaration known, Formula... index) {
    List<Formula> indices = List.of(index);
    return atom(
        source(known, indices),
        (instance, parameters) -> {
          Block block = instance.block(known);
          return block.cells()[offset(block, indices, instance, parameters)];
        });
  }

  /** As {@code x[i, j + 1]}. */
  public static String source(Declaration array, List<Formula> index) {
    return index.isEmpty()
        ? array.source()
        : index.stream()
            .map(Formula::source)
            .collect(Collectors.joining(", ", array.source() + "[", "]"));
  }

  /**
   * The position of a cell in its array, row by row.
   *
   * @throws NoSuchIndexException if an input points outside the array
   */
  public static int offset(Block block, List<Formula> index, Instance instance, int[] parameters) {
    int offset = 0;
    for (int axis = 0; axis < index.size(); axis++) {
      Domain indices = block.axes().get(axis);
      int position = indices.indexOf(index.get(axis).in(instance, parameters));
      if (position < 0) {
        throw new NoSuchIndexException(index.get(axis).source());
      }
      offset = offset * indices.size() + position;
    }
    return offset;
  }

  /** The number of indices along an axis of an array. */
  public static Formula size(Declaration array, int axis) {
    Axis set = array.axes().get(axis);
    Meaning meaning = (instance, parameters) -> instance.block(array).axes().get(axis).size();
    return "1".equals(set.low()) && set.high() != null
        ? written(set.high(), meaning)
        : atom("size(" + set.source() + ")", meaning);
  }

  /** The number of values that a variable may take. */
  public static Formula domainSize(Declaration array) {
    return atom(
        "size(" + array.domain() + ")",
        (instance, unused) -> instance.block(array).domain().size());
  }

  public static Formula first(Declaration array, int axis) {
    Axis set = array.axes().get(axis);
    return written(
        set.low() == null ? "min(" + set.source() + ")" : set.low(),
        (instance, parameters) -> instance.block(array).axes().get(axis).min());
  }

  public static Formula last(Declaration array, int axis) {
    Axis set = array.axes().get(axis);
    return written(
        set.high() == null ? "max(" + set.source() + ")" : set.high(),
        (instance, parameters) -> instance.block(array).axes().get(axis).max());
  }

  private static Formula written(String source, Meaning meaning) {
    boolean isAtom = source.matches("[\\p{L}\\p{N}_]+(\\([^()]*\\))?");
    return new Formula(source, isAtom ? ATOM : SUM, meaning);
  }

  public String source() {
    return source;
  }

  public int in(Instance instance, int[] parameters) {
    return meaning.in(instance, parameters);
  }

  /** For a formula of the inputs alone. */
  public int in(Instance instance) {
    return meaning.in(instance, NO_PARAMETERS);
  }

  public Formula plus(int number) {
    return number == 0 ? this : number > 0 ? plus(of(number)) : minus(of(-number));
  }

  public Formula plus(Formula other) {
    return join("+", SUM, other, (left, right) -> left + right);
  }

  public Formula minus(Formula other) {
    return join("-", SUM, other, (left, right) -> left - right);
  }

  public Formula times(Formula other) {
    return join("*", PRODUCT, other, (left, right) -> left * right);
  }

  public Formula div(Formula other) {
    return join("div", PRODUCT, other, (left, right) -> right == 0 ? Bounds.LIMIT : left / right);
  }

  public Formula mod(Formula other) {
    return join("mod", PRODUCT, other, (left, right) -> right == 0 ? Bounds.LIMIT : left % right);
  }

  public Formula is(Comparison comparison, Formula other) {
    return join(
        comparison.sign(), CONDITION, other, (left, right) -> comparison.test(left, right) ? 1 : 0);
  }

  public Formula is(Formula other) {
    return is(Comparison.EQUAL, other);
  }

  public Formula isBetween(int least, int most) {
    return least == most
        ? is(of(least))
        : condition(
            source + " in " + least + ".." + most,
            (instance, parameters) -> {
              int value = in(instance, parameters);
              return value >= least && value <= most ? 1 : 0;
            });
  }

  /** Whether it is an index along an axis of an array. */
  public Formula isIndexOf(Declaration array, int axis) {
    return condition(
        source + " in " + array.axes().get(axis).source(),
        (instance, parameters) ->
            instance.block(array).axes().get(axis).contains(in(instance, parameters)) ? 1 : 0);
  }

  /** A built-in function of it. */
  public Formula call(String function, IntUnaryOperator operator) {
    return atom(
        function + "(" + source + ")",
        (instance, parameters) -> operator.applyAsInt(in(instance, parameters)));
  }

  private Formula join(String sign, int level, Formula right, LongBinaryOperator operator) {
    return new Formula(
        within(level) + " " + sign + " " + right.within(level + 1),
        level,
        (instance, parameters) -> {
          long value =
              operator.applyAsLong(in(instance, parameters), right.in(instance, parameters));
          return (int) Math.max(-Bounds.LIMIT, Math.min(Bounds.LIMIT, value));
        });
  }

  private String within(int level) {
    return precedence < level ? "(" + source + ")" : source;
  }

  /** As the right operand of a sum or a difference. */
  public String operand() {
    return within(PRODUCT);
  }

  @Override
  public String toString() {
    return source;
  }
}
