package dev.acq.grounder.library;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.term.Term;
import dev.acq.core.term.TermPrinter;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Environment;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Items;
import dev.acq.language.acq.Declarator;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Generator;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Range;
import dev.acq.language.acq.RelationsEntry;
import dev.acq.language.acq.Whole;
import dev.acq.language.names.Definition;
import dev.acq.language.parsing.Syntax;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a relation on a {@link Pairing} of an array or a slice with quantifiers. */
final class PairingSource {
  /**
   * A dimension of the slice.
   *
   * @param place its position among the array's indices
   * @param low the first index, if it is a range of numbers
   */
  private record Dimension(
      int place, String set, boolean isWhole, @Nullable String low, String earlier, String later) {}

  private final String array;
  private final List<String> indices = new ArrayList<>();
  private final List<Dimension> dimensions = new ArrayList<>();
  private final Set<String> used = new HashSet<>();
  private final Environment environment;
  private final String counter;
  private final String outerLoop;

  private PairingSource(
      Declarator declarator,
      List<Expression> chosen,
      RelationsEntry entry,
      Bindings bindings,
      Interpreter interpreter) {
    array = Syntax.text(declarator.getName());
    environment = interpreter.environment();
    Syntax.within(entry, Name.class).forEach(name -> used.add(name.getText()));
    for (int place = 0; place < declarator.getIndexSets().size(); place++) {
      boolean isWhole = chosen.isEmpty() || chosen.get(place) instanceof Whole;
      Expression index = isWhole ? declarator.getIndexSets().get(place) : chosen.get(place);
      indices.add(Syntax.oneLine(index));
      if (interpreter.sets().valueOrMembers(index, bindings) instanceof Items) {
        Domain set = interpreter.sets().constant(index, bindings);
        String low =
            index instanceof Range range && set.sort() == Sort.INTEGER && set.unit().isPlain()
                ? Syntax.oneLine(range.getLow())
                : null;
        dimensions.add(new Dimension(place, indices.get(place), isWhole, low, fresh(), fresh()));
      }
    }
    counter = fresh();
    StringJoiner loop = new StringJoiner(", ");
    for (int at = 0; at < bindings.inOrder().size(); at++) {
      Generator generator = entry.getLoop().getGenerators().get(at);
      String name = Syntax.text(generator.getName());
      loop.add(
          name
              + " in "
              + Syntax.oneLine(generator.getSource())
              + " where "
              + name
              + " == "
              + TermPrinter.print(bindings.terms().get(at), environment.vocabulary())
              + (generator.getCondition() == null
                  ? ""
                  : " and (" + Syntax.oneLine(generator.getCondition()) + ")"));
    }
    outerLoop = loop.toString();
  }

  /** For an array by its name and the indices that slice it, if any. Empty if it is no array. */
  static Optional<PairingSource> of(
      String name,
      List<Expression> indices,
      RelationsEntry entry,
      Bindings bindings,
      Interpreter interpreter) {
    return interpreter
        .environment()
        .resolver()
        .declaration(name)
        .filter(
            found ->
                found.kind() == Definition.Kind.VARIABLE
                    && bindings.terms().stream().allMatch(Term.Constant.class::isInstance))
        .map(
            found ->
                new PairingSource(
                    (Declarator) found.node().eContainer(), indices, entry, bindings, interpreter));
  }

  private String fresh() {
    return Stream.concat(
            "ijklpq".chars().mapToObj(Character::toString),
            IntStream.iterate(1, at -> at + 1).mapToObj(at -> "i" + at))
        .filter(name -> !environment.knows(name) && used.add(name))
        .findFirst()
        .orElseThrow();
  }

  String of(String relation, boolean backwards, Pairing pairing) {
    List<Dimension> free = pairing.free().stream().map(dimensions::get).toList();
    List<String> earlier = new ArrayList<>(indices);
    dimensions.forEach(each -> earlier.set(each.place(), each.earlier()));
    List<String> later = new ArrayList<>(earlier);
    String rule;
    if (relation.equals("!=") && pairing.link() instanceof Pairing.Any) {
      free.forEach(each -> later.set(each.place(), each.isWhole() ? ".." : each.set()));
      rule =
          all(
              "alldifferent(" + (later.stream().allMatch(".."::equals) ? array : cell(later)) + ")",
              dimensions.stream()
                  .filter(each -> !free.contains(each))
                  .map(each -> each.earlier() + " in " + each.set())
                  .toList());
    } else {
      free.forEach(each -> later.set(each.place(), each.later()));
      List<String> generators =
          Stream.concat(
                  dimensions.stream().map(each -> each.earlier() + " in " + each.set()),
                  free.stream().map(each -> each.later() + " in " + each.set()))
              .collect(Collectors.toCollection(ArrayList::new));
      generators.add(
          generators.remove(generators.size() - 1) + " where " + linked(free, pairing.link()));
      List<String> cells =
          backwards ? List.of(cell(later), cell(earlier)) : List.of(cell(earlier), cell(later));
      rule = all(Origin.call(relation, cells), generators);
    }
    return outerLoop.isEmpty() ? rule : all(rule, List.of(outerLoop));
  }

  private String cell(List<String> at) {
    return array + "[" + String.join(", ", at) + "]";
  }

  private static String all(String rule, List<String> generators) {
    return generators.isEmpty()
        ? rule
        : "all(" + rule + " for " + String.join(", ", generators) + ")";
  }

  private String linked(List<Dimension> free, Pairing.Link link) {
    Dimension first = free.get(0);
    if (link instanceof Pairing.Apart apart) {
      return ordinal(first, first.later())
          + " == "
          + ordinal(first, first.earlier())
          + " + "
          + apart.distance();
    } else if (link instanceof Pairing.OnDiagonal diagonal) {
      String sign = diagonal.sign() > 0 ? " + " : " - ";
      Dimension second = free.get(1);
      return before(List.of(first))
          + " and "
          + ordinal(first, first.earlier())
          + sign
          + ordinal(second, second.earlier())
          + " == "
          + ordinal(first, first.later())
          + sign
          + ordinal(second, second.later());
    } else if (link instanceof Pairing.InBlock block) {
      StringJoiner all = new StringJoiner(" and ").add("(" + before(free) + ")");
      for (Dimension each : free) {
        int length = block.lengths().get(dimensions.indexOf(each));
        String divided = " div " + length;
        // Blocks are only a pattern of an array that they tile.
        all.add(
            "size("
                + counter
                + " for "
                + counter
                + " in "
                + each.set()
                + ") mod "
                + length
                + " == 0");
        all.add(
            position(each, each.earlier())
                + divided
                + " == "
                + position(each, each.later())
                + divided);
      }
      return all.toString();
    }
    return before(free);
  }

  /** That the earlier cell comes first, row by row. */
  private static String before(List<Dimension> free) {
    Dimension first = free.get(0);
    String less = first.earlier() + " < " + first.later();
    if (free.size() == 1) {
      return less;
    }
    String rest = before(free.subList(1, free.size()));
    return less
        + " or "
        + first.earlier()
        + " == "
        + first.later()
        + " and "
        + (free.size() > 2 ? "(" + rest + ")" : rest);
  }

  /** What grows by one from each index to the next. */
  private String ordinal(Dimension dimension, String index) {
    return dimension.low() == null ? position(dimension, index) : index;
  }

  /** From 0. */
  private String position(Dimension dimension, String index) {
    String low = dimension.low();
    return low == null
        ? "count(" + counter + " < " + index + " for " + counter + " in " + dimension.set() + ")"
        : "(" + index + " - " + (low.contains(" ") ? "(" + low + ")" : low) + ")";
  }
}
