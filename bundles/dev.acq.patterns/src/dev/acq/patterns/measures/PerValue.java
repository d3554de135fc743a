package dev.acq.patterns.measures;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Names;
import dev.acq.core.Unit;
import dev.acq.core.problem.Side;
import dev.acq.core.term.Bounds;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import dev.acq.patterns.Tally;
import dev.acq.patterns.places.Places;
import dev.acq.patterns.terms.CellTerm;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Divides a place by the values of one or two decided terms, and reads each part: its items, the
 * sum of one more term, or that term's different values. The key of a reading is the part's first
 * item, or for a value that no item has, the complement of its position in the domain.
 *
 * @param everyValue whether those values are read too, so that a lower bound can be
 */
public record PerValue(int keys, Kind kind, boolean everyValue) implements Measure {
  /** What is read of each part. */
  public enum Kind {
    COUNT,
    SUM,
    DISTINCT
  }

  @Override
  public void read(int[][] terms, int length, Domain domain, Readings into) {
    int[] firsts = terms[terms.length - 1];
    int[] amounts =
        kind == Kind.COUNT ? null : kind == Kind.SUM ? terms[keys] : novelties(terms, length, into);
    Tally parts = into.tally().reset(length);
    int unplaced = 0;
    for (int item = 0; item < length; item++) {
      int amount = amounts == null ? 1 : amounts[item];
      if (terms[0][item] == Assignment.MISSING || terms[keys - 1][item] == Assignment.MISSING) {
        unplaced = Total.clamp((long) unplaced + Math.max(1, amount));
      } else {
        int known = parts.size();
        if (parts.add(key(terms, item), amount) == known) {
          firsts[known] = item;
        }
      }
    }
    for (int entry = 0; entry < parts.size(); entry++) {
      into.add(parts.amount(entry), parts.amount(entry) + unplaced, firsts[entry]);
    }
    for (int position = 0; everyValue && position < domain.size(); position++) {
      if (!parts.has(domain.value(position))) {
        into.add(0, unplaced, ~position);
      }
    }
  }

  /** Marks each item that is the first of its part with its value of the last term. */
  private int[] novelties(int[][] terms, int length, Readings scratch) {
    Tally pairs = scratch.tally().reset(length);
    int[] marks = terms[terms.length - 2];
    for (int item = 0; item < length; item++) {
      int known = pairs.size();
      marks[item] = pairs.add(pair(terms[0][item], terms[1][item]), 1) == known ? 1 : 0;
    }
    return marks;
  }

  private long key(int[][] terms, int item) {
    return keys == 1 ? terms[0][item] : pair(terms[0][item], terms[1][item]);
  }

  private static long pair(int first, int second) {
    return ((long) first << Integer.SIZE) | Integer.toUnsignedLong(second);
  }

  @Override
  public Bounds possible(List<Bounds> terms, int length) {
    return new Bounds(0, kind == Kind.SUM ? terms.get(keys).max() * length : length);
  }

  @Override
  public boolean includes(int item, int key, int[][] terms, int length) {
    return key < 0 || key(terms, item) == key(terms, key);
  }

  @Override
  public List<Side> sides() {
    return everyValue ? Measure.super.sides() : List.of(Side.AT_MOST);
  }

  @Override
  public Unit unit(List<CellTerm> terms) {
    return kind == Kind.SUM ? terms.get(keys).unit() : Unit.INTEGER;
  }

  @Override
  public boolean isBetterSaidByAnother(int most) {
    return keys == 1 && kind == Kind.COUNT && most == 1;
  }

  @Override
  public int complexity() {
    return 1;
  }

  @Override
  public Optional<String> quantity(Subject subject) {
    Function<Places.Item, String> inPart =
        item ->
            IntStream.range(0, keys)
                .mapToObj(
                    key ->
                        subject.term(key).spelling().apply(item) + " == " + subject.parameter(key))
                .collect(Collectors.joining(" and "));
    Places places = subject.places();
    if (kind == Kind.COUNT) {
      boolean isSlice = keys == 1 && subject.list(0).equals(subject.arguments(0));
      return Optional.of(
          "count("
              + (isSlice
                  ? subject.list(0) + " == " + subject.parameter(0)
                  : places.arguments(inPart))
              + ")");
    }
    Function<Places.Item, String> amount = subject.term(keys).spelling();
    if (kind == Kind.SUM) {
      return Optional.of(
          "sum("
              + places.arguments(
                  item -> amount.apply(item) + " * count(" + inPart.apply(item) + ")")
              + ")");
    }
    String value = subject.parameter(1);
    String occurs =
        places.arguments(
            item -> inPart.apply(item) + " and " + amount.apply(item) + " == " + value);
    return Optional.of(
        "count(any("
            + occurs
            + ") for "
            + value
            + " in values("
            + Names.quoted(subject.noun(keys))
            + "))");
  }

  @Override
  public String phrase(Subject subject, Range range) {
    String each = occasion(subject);
    return switch (kind) {
      case COUNT ->
          range.is(Side.AT_MOST, 1) && !range.isExact()
              ? "no " + each + " occurs twice"
              : "each " + each + " occurs " + range.times();
      case SUM -> "for each " + each + ", " + subject.noun(keys) + " adds up to " + range.words();
      case DISTINCT -> "for each " + each + ", " + subject.noun(keys) + Distinct.amount(range);
    };
  }

  @Override
  public String finding(Subject subject, String reading) {
    return switch (kind) {
      case COUNT -> "it occurs " + reading + (reading.equals("1") ? " time" : " times");
      case SUM -> subject.noun(keys) + " adds up to " + reading;
      case DISTINCT -> subject.noun(keys) + " takes " + reading + " different values";
    };
  }

  @Override
  public String occasion(Subject subject) {
    return (subject.isList() ? "" : "value of ")
        + (keys == 1 ? subject.noun(0) : subject.noun(0) + " and " + subject.noun(1));
  }
}
