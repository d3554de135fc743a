package dev.acq.patterns.places;

import dev.acq.core.Calendar;
import dev.acq.core.Domain;
import dev.acq.core.term.Comparison;
import dev.acq.patterns.instances.Axis;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Formula;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Observations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Narrows one axis: to the rows with one value of an input, or to some days of the week.
 *
 * @param each what one index is then called: {@code Nurse with Contract part}, {@code weekday}
 * @param isNarrow whether it leaves too little for places that are more than lines
 */
public record Filter(Axis axis, UnaryOperator<Formula> condition, String each, boolean isNarrow) {
  private static final int MOST_VALUES = 12;
  private static final int FEW_VALUES = 4;
  private static final int MOST_INDICES = 7;
  private static final int FRIDAY = 5;
  private static final List<String> DAYS =
      List.of("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday");

  /** Those that make sense for an array. */
  public static List<Filter> of(Declaration array, Observations seen) {
    List<Filter> filters = new ArrayList<>();
    for (int at = 0; at < array.rank(); at++) {
      Axis axis = array.axes().get(at);
      if (Collections.frequency(array.axes(), axis) == 1) {
        seen.columns(axis).forEach(column -> byColumn(array, column, seen, filters));
        if (axis.kind() == Axis.Kind.DATES) {
          byCalendar(axis, filters);
        } else if (array.rank() > 1) {
          byIndex(array, at, seen, filters);
        }
      }
    }
    return filters;
  }

  /** A value counts if it is shared by several rows, in most instances. */
  private static void byColumn(
      Declaration array, Declaration column, Observations seen, List<Filter> into) {
    Axis axis = column.axes().get(0);
    int instances = seen.instances().size();
    int kinds = seen.most(each -> each.block(column).domain().size());
    if (kinds < 2 || kinds > (seen.isNumeric(column) ? FEW_VALUES : MOST_VALUES)) {
      return;
    }
    seen.frequencies(column)
        .forEach(
            (value, rows) -> {
              long present =
                  seen.instances().stream()
                      .filter(each -> each.block(column).domain().contains(value))
                      .count();
              if (rows >= 2 * present && 4 * present >= 3L * instances) {
                String each =
                    Nouns.of(array, array.axes().indexOf(axis))
                        + " with "
                        + column.name()
                        + " "
                        + seen.text(column, value);
                Formula literal = seen.literal(column, value);
                into.add(
                    new Filter(
                        axis,
                        row -> Formula.cell(column, row).is(literal),
                        each,
                        kinds > FEW_VALUES));
              }
            });
  }

  private static void byCalendar(Axis axis, List<Filter> into) {
    Formula friday = Formula.of(FRIDAY);
    into.add(
        new Filter(axis, day -> weekday(day).is(Comparison.AT_MOST, friday), "weekday", false));
    into.add(
        new Filter(axis, day -> weekday(day).is(Comparison.GREATER, friday), "weekend day", false));
    for (int number = 1; number <= DAYS.size(); number++) {
      Formula literal = Formula.of(number);
      into.add(new Filter(axis, day -> weekday(day).is(literal), DAYS.get(number - 1), true));
    }
  }

  private static Formula weekday(Formula day) {
    return day.call("weekday", Calendar::weekday);
  }

  /** Each index of a short axis of symbols that is the same in all instances. */
  private static void byIndex(Declaration array, int axis, Observations seen, List<Filter> into) {
    Instance first = seen.instances().get(0);
    Domain indices = first.block(array).axes().get(axis);
    Axis written = array.axes().get(axis);
    if (written.kind() == Axis.Kind.SEQUENCE
        && indices.size() <= MOST_INDICES
        && seen.always(each -> each.block(array).axes().get(axis).equals(indices))) {
      for (int value : indices.values().toArray()) {
        Formula literal = Formula.of(value, first.vocabulary().source(indices, value));
        String each = Nouns.of(array, axis) + " " + first.text(indices, value);
        into.add(new Filter(written, index -> index.is(literal), each, true));
      }
    }
  }
}
