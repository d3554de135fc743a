package dev.acq.patterns.terms;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Unit;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Formula;
import dev.acq.patterns.instances.Observations;
import dev.acq.patterns.places.Places.Item;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The conditions that a cell has one of a few values, or none of them. */
public final class Memberships {
  /** Up to so many other values are named, in place of "anything but". */
  private static final int MOST_LISTED = 3;

  private Memberships() {}

  /** For one value or two. */
  public static CellTerm among(
      Declaration array, Observations seen, List<Integer> some, boolean is) {
    int one = some.get(0);
    int other = some.get(some.size() - 1);
    int yes = is ? 1 : 0;
    String set =
        some.stream()
            .map(value -> seen.literal(array, value).source())
            .collect(Collectors.joining(", "));
    Function<Boolean, Function<Item, String>> spelling =
        holds ->
            item ->
                Formula.source(array, item.cell())
                    + (some.size() == 1
                        ? (holds ? " == " : " != ") + set
                        : (holds ? " in {" : " not in {") + set + "}");
    String words =
        some.stream().map(value -> seen.text(array, value)).collect(Collectors.joining(" or "));

    return new CellTerm(
        spelling.apply(is),
        true,
        noun(array, seen, some, is),
        Unit.INTEGER,
        some.size() - yes,
        instance -> {
          int first = instance.block(array).first();
          return new TermReader.Among(first, one, other, yes);
        },
        instance -> CellTerm.TRUTH,
        List.of(array),
        null,
        new CellTerm.Condition(
            spelling.apply(!is), array.name(), (is ? "is never " : "is always ") + words),
        List.of());
  }

  private static String noun(Declaration array, Observations seen, List<Integer> some, boolean is) {
    Domain domain = seen.domain(array);
    boolean namesRest =
        !is
            && !seen.isNumeric(array)
            && domain.size() > some.size()
            && domain.size() <= some.size() + MOST_LISTED;
    List<String> named =
        (namesRest ? domain.values().boxed().filter(value -> !some.contains(value)) : some.stream())
            .map(value -> seen.text(array, value))
            .toList();
    int last = named.size() - 1;
    String words =
        last == 0
            ? named.get(0)
            : String.join(", ", named.subList(0, last)) + " or " + named.get(last);
    if (seen.schema().decided().size() == 1 && domain.sort() == Sort.SYMBOL) {
      return is || namesRest ? words : "anything but " + words;
    }
    boolean isColumn = array.axes().stream().anyMatch(axis -> axis.name().isPresent());
    return array.name() + (!is && !namesRest ? " other than " : isColumn ? " " : " = ") + words;
  }
}
