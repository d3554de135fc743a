package dev.acq.patterns.terms;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Unit;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.patterns.instances.Block;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Formula;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Observations;
import dev.acq.patterns.places.Nouns;
import dev.acq.patterns.places.Places.Item;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An integer, a symbol or a condition at each item of a place.
 *
 * @param spelling its source at an item; that of a condition may stand beside {@code and}
 * @param takesSlices whether that source, given a slice for the cell, is the list of all items
 * @param noun for a condition what the value is, as {@code N}; else what the term is
 * @param decided the variables that it reads at the item's own cells
 * @param pointed an array of variables of which it may read any cell
 * @param operands of a difference, its two sides
 */
public record CellTerm(
    Function<Item, String> spelling,
    boolean takesSlices,
    String noun,
    Unit unit,
    int complexity,
    Function<Instance, TermReader> reader,
    Function<Instance, Bounds> bounds,
    List<Declaration> decided,
    @Nullable Declaration pointed,
    @Nullable Condition condition,
    List<CellTerm> operands) {

  /**
   * What only a condition has.
   *
   * @param negation the source of its opposite
   * @param subject of what the noun is said
   * @param never that it is always false, in words
   */
  public record Condition(Function<Item, String> negation, String subject, String never) {}

  static final Bounds TRUTH = new Bounds(0, 1);

  public boolean isCondition() {
    return condition != null;
  }

  /** The value of a cell, or of its partner. */
  public static CellTerm value(Declaration array, Observations seen, boolean ofPartner) {
    return new CellTerm(
        item -> Formula.source(array, ofPartner ? item.partner() : item.cell()),
        true,
        array.name(),
        seen.domain(array).unit(),
        0,
        instance -> {
          int first = instance.block(array).first();
          return new TermReader.Value(first, ofPartner);
        },
        instance -> Bounds.of(instance.block(array).domain()),
        List.of(array),
        null,
        null,
        List.of());
  }

  /** What an input says of a cell: it has all axes of the array, or only this one. */
  public static CellTerm known(Declaration input, Declaration array, int axis, Observations seen) {
    boolean whole = input.axes().equals(array.axes());
    return constant(
        item -> Formula.source(input, whole ? item.cell() : List.of(item.cell().get(axis))),
        input.name(),
        seen.domain(input).unit(),
        instance -> {
          int[] cells = instance.block(input).cells();
          return whole
              ? cells
              : IntStream.of(instance.block(array).positions(axis)).map(at -> cells[at]).toArray();
        },
        whole);
  }

  /** A cell's index along an axis of numbers. */
  public static CellTerm index(Declaration array, int axis) {
    return constant(
        item -> item.cell().get(axis).operand(),
        array.rank() == 1 ? "its index" : "its " + Nouns.of(array, axis),
        Unit.INTEGER,
        instance -> {
          Block block = instance.block(array);
          return IntStream.of(block.positions(axis)).map(block.axes().get(axis)::value).toArray();
        },
        false);
  }

  private static CellTerm constant(
      Function<Item, String> spelling,
      String noun,
      Unit unit,
      Function<Instance, int[]> column,
      boolean takesSlices) {
    Map<Instance, int[]> columns = new ConcurrentHashMap<>();
    return new CellTerm(
        spelling,
        takesSlices,
        noun,
        unit,
        0,
        instance -> {
          int[] cells = columns.computeIfAbsent(instance, column);
          return (values, cell, partner) -> cells[cell];
        },
        instance -> boundsOf(columns.computeIfAbsent(instance, column)),
        List.of(),
        null,
        null,
        List.of());
  }

  private static Bounds boundsOf(int[] cells) {
    IntSummaryStatistics all = IntStream.of(cells).summaryStatistics();
    return new Bounds(all.getMin(), all.getMax());
  }

  /** The cell of another array that a cell's value points to, within the cell's own row if any. */
  public static CellTerm pointedTo(Declaration target, Declaration array, Observations seen) {
    boolean perRow = target.rank() == 2;
    return new CellTerm(
        item ->
            target.source()
                + "["
                + (perRow ? item.cell().get(0) + ", " : "")
                + Formula.source(array, item.cell())
                + "]",
        false,
        "the " + target.name() + " of its " + array.name(),
        seen.domain(target).unit(),
        1,
        instance -> {
          Block block = instance.block(target);
          Domain indices = block.axes().get(target.rank() - 1);
          int first = instance.block(array).first();
          return (values, cell, partner) -> {
            int position = indices.indexOf(values[first + cell]);
            int offset = perRow ? cell * indices.size() + position : position;
            return position < 0
                ? Assignment.MISSING
                : target.isDecided() ? values[block.first() + offset] : block.cells()[offset];
          };
        },
        instance -> Bounds.of(instance.block(target).domain()),
        List.of(array),
        target.isDecided() ? target : null,
        null,
        List.of());
  }

  public CellTerm plus(CellTerm other) {
    return join(other, "+", "plus", unit, Operator.ADD, (left, right) -> left + right);
  }

  public CellTerm minus(CellTerm other) {
    Unit.Kind kind = unit.kind();
    Unit difference =
        kind.isNumber() || other.unit.isPlain()
            ? unit
            : kind.hasClock() ? new Unit(Unit.Kind.DURATION, unit.steps()) : Unit.INTEGER;
    return join(other, "-", "minus", difference, Operator.SUBTRACT, (left, right) -> left - right);
  }

  public CellTerm times(CellTerm other) {
    return join(
        other,
        "*",
        "times",
        unit.isPlain() ? other.unit : unit,
        Operator.MULTIPLY,
        (left, right) -> left * right);
  }

  private CellTerm join(
      CellTerm other,
      String sign,
      String word,
      Unit result,
      Operator operator,
      IntBinaryOperator meaning) {
    Term shape = Terms.apply(operator, Terms.integer(0), Terms.integer(0));
    return new CellTerm(
        item ->
            factor(item, operator == Operator.MULTIPLY)
                + " "
                + sign
                + " "
                + other.factor(item, true),
        false,
        noun + " " + word + " " + other.noun,
        result,
        Math.max(complexity, other.complexity),
        combined(other, meaning),
        instance ->
            Bounds.combine(shape, List.of(bounds.apply(instance), other.bounds.apply(instance))),
        Stream.concat(decided.stream(), other.decided.stream()).distinct().toList(),
        pointed == null ? other.pointed : pointed,
        null,
        operator == Operator.SUBTRACT ? List.of(this, other) : List.of());
  }

  private String factor(Item item, boolean bracketSums) {
    String source = spelling.apply(item);
    if (isCondition()) {
      return "count(" + source + ")";
    }
    boolean isSum = source.replaceAll("\\[[^\\]]*]|\\([^)]*\\)|'[^']*'", "").matches(".* [-+] .*");
    return bracketSums && isSum ? "(" + source + ")" : source;
  }

  private Function<Instance, TermReader> combined(CellTerm other, IntBinaryOperator meaning) {
    return instance -> {
      TermReader first = reader.apply(instance);
      TermReader second = other.reader.apply(instance);
      return (values, cell, partner) -> {
        int left = first.at(values, cell, partner);
        int right = second.at(values, cell, partner);
        return left == Assignment.MISSING || right == Assignment.MISSING
            ? Assignment.MISSING
            : meaning.applyAsInt(left, right);
      };
    };
  }

  /** How far apart two terms are. */
  public CellTerm distance(CellTerm other) {
    CellTerm difference = minus(other);
    return new CellTerm(
        item -> "abs(" + difference.spelling.apply(item) + ")",
        false,
        "the distance between " + other.noun + " and " + noun,
        difference.unit,
        difference.complexity,
        combined(other, (left, right) -> Math.abs(left - right)),
        instance -> {
          Bounds signed = difference.bounds.apply(instance);
          return new Bounds(0, Math.max(signed.max(), -signed.min()));
        },
        difference.decided,
        difference.pointed,
        null,
        List.of());
  }

  /** Whether two terms are equal, or whether they differ. */
  public CellTerm equalTo(CellTerm other, boolean is) {
    Function<Boolean, Function<Item, String>> both =
        equal ->
            item -> spelling.apply(item) + (equal ? " == " : " != ") + other.spelling.apply(item);
    return new CellTerm(
        both.apply(is),
        false,
        noun + (is ? " equal to " : " other than ") + other.noun,
        Unit.INTEGER,
        Math.max(complexity, other.complexity),
        combined(other, (left, right) -> (left == right) == is ? 1 : 0),
        instance -> TRUTH,
        Stream.concat(decided.stream(), other.decided.stream()).distinct().toList(),
        pointed,
        new Condition(
            both.apply(!is),
            noun,
            (is ? "is never the same as " : "is always the same as ") + other.noun),
        List.of());
  }

  public static CellTerm number(int value) {
    String text = Integer.toString(value);
    return new CellTerm(
        item -> text,
        true,
        text,
        Unit.INTEGER,
        0,
        instance -> (values, cell, partner) -> value,
        instance -> Bounds.exactly(value),
        List.of(),
        null,
        null,
        List.of());
  }

  public CellTerm called(String words) {
    return new CellTerm(
        spelling,
        takesSlices,
        words,
        unit,
        complexity,
        reader,
        bounds,
        decided,
        pointed,
        condition,
        operands);
  }

  public CellTerm contrived(int more) {
    return new CellTerm(
        spelling,
        takesSlices,
        noun,
        unit,
        complexity + more,
        reader,
        bounds,
        decided,
        pointed,
        condition,
        operands);
  }
}
