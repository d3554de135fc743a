package dev.acq.export.minizinc.general;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Unit;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Units;
import dev.acq.language.acq.Expression;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A MiniZinc expression with its type. With generators it is a list, and the text is its item.
 *
 * @param array the list as an array of one dimension, where that is shorter than its comprehension
 * @param domain for a variable, or a list of them, its declared values
 * @param spelled for a text such as {@code "09:30"}, the number that it also stands for
 */
record Typed(
    String text,
    Level level,
    ValueType type,
    boolean isVariable,
    List<Generator> generators,
    @Nullable String array,
    @Nullable Values domain,
    @Nullable Typed spelled) {

  /** How loosely an expression binds. */
  enum Level {
    ATOM,
    SIGNED,
    PRODUCT,
    SUM,
    COMPARISON,
    AND,
    OR,
    IMPLICATION
  }

  /** A sort and a unit. */
  record ValueType(Sort sort, Unit unit) {
    static final ValueType INTEGER = new ValueType(Sort.INTEGER, Unit.INTEGER);
    static final ValueType TRUTH = new ValueType(Sort.TRUTH, Unit.INTEGER);
    static final ValueType SYMBOL = new ValueType(Sort.SYMBOL, Unit.INTEGER);

    static ValueType of(Domain domain) {
      return new ValueType(domain.sort(), domain.unit());
    }

    String word() {
      return switch (sort) {
        case INTEGER -> "int";
        case TRUTH -> "bool";
        case SYMBOL -> "Symbol";
      };
    }
  }

  /**
   * A set.
   *
   * @param isRange whether it also holds the decimals between its members
   * @param listed itself as it is written, unless it surely ascends
   */
  record Values(String text, ValueType type, boolean isRange, List<Expression> listed) {}

  /** Such as {@code i in 1..n where i > 2}, and the written sets that decide its order. */
  record Generator(String text, List<Expression> listed, boolean isFiltered) {}

  static Typed scalar(String text, Level level, ValueType type, boolean isVariable) {
    return new Typed(text, level, type, isVariable, List.of(), null, null, null);
  }

  static Typed number(Unit unit, long value) {
    return scalar(
        Long.toString(value),
        value < 0 ? Level.SIGNED : Level.ATOM,
        new ValueType(Sort.INTEGER, unit),
        false);
  }

  /** The written sets that decide the order of its items. */
  List<Expression> listed() {
    return generators.stream().flatMap(each -> each.listed().stream()).toList();
  }

  boolean isList() {
    return !generators.isEmpty();
  }

  /** In brackets if it binds more loosely than that. */
  String within(Level loosest) {
    return level.compareTo(loosest) > 0 ? "(" + text + ")" : text;
  }

  /** Another item under the same generators. */
  Typed with(String item, Level itsLevel, ValueType itsType, boolean variable) {
    return new Typed(item, itsLevel, itsType, variable, generators, null, null, null);
  }

  /** It for each binding of some outer generators. */
  Typed forEach(List<Generator> outer) {
    return outer.isEmpty()
        ? this
        : new Typed(
            text,
            level,
            type,
            isVariable,
            Stream.concat(outer.stream(), generators.stream()).toList(),
            null,
            domain,
            null);
  }

  Typed writtenAs(String shorter) {
    return new Typed(text, level, type, isVariable, generators, shorter, domain, null);
  }

  Typed ranging(@Nullable Values values) {
    return new Typed(text, level, type, isVariable, generators, array, values, spelled);
  }

  Typed spelling(Typed number) {
    return new Typed(text, level, type, isVariable, generators, array, domain, number);
  }

  Typed asNumber() {
    return spelled == null ? this : spelled;
  }

  private String loops() {
    return generators.stream().map(Generator::text).collect(Collectors.joining(", "));
  }

  String asArray() {
    return array != null ? array : "[" + text + (isList() ? " | " + loops() : "") + "]";
  }

  /** What a generator runs over: the set itself, if it just lists one's members. */
  String asSource() {
    String loop = loops();
    return array == null
            && generators.size() == 1
            && loop.startsWith(text + " in {")
            && !generators.get(0).isFiltered()
        ? loop.substring((text + " in ").length())
        : asArray();
  }

  /** As an array whose indices count from 1. */
  String fromOne() {
    return array != null && array.matches("\\w+") ? "array1d(" + array + ")" : asArray();
  }

  String asSet() {
    return "{" + text + (isList() ? " | " + loops() : "") + "}";
  }

  /** A function of the whole list. */
  String call(String function) {
    return array == null && isList()
        ? function + "(" + loops() + ")(" + text + ")"
        : function + "(" + asArray() + ")";
  }

  /** Values that are to be added or compared, in one step; texts as numbers beside a number. */
  static List<Typed> aligned(List<Typed> written) {
    boolean hasNumber = written.stream().anyMatch(each -> each.type.sort() == Sort.INTEGER);
    List<Typed> values = hasNumber ? written.stream().map(Typed::asNumber).toList() : written;
    boolean hasClock = values.stream().anyMatch(each -> each.type.unit().kind().hasClock());
    BigInteger steps = BigInteger.ONE;
    for (Typed value : values) {
      BigInteger own = BigInteger.valueOf(value.type.unit().steps());
      steps = steps.multiply(own).divide(steps.gcd(own));
    }
    int common = steps.intValueExact();
    return values.stream()
        .map(
            each ->
                each.scaled(
                    common
                        / each.type.unit().steps()
                        * (hasClock && each.type.unit().kind() == Unit.Kind.DATE
                            ? Units.MINUTES_A_DAY
                            : 1)))
        .toList();
  }

  private Typed scaled(int factor) {
    if (factor == 1) {
      return this;
    }
    Unit finer = Units.result(Operator.MULTIPLY, type.unit(), Units.scale(factor).unit());
    return !isList() && text.matches("-?\\d+")
        ? number(finer, Long.parseLong(text) * factor)
        : with(
            within(Level.PRODUCT) + " * " + factor,
            Level.PRODUCT,
            new ValueType(Sort.INTEGER, finer),
            isVariable);
  }
}
