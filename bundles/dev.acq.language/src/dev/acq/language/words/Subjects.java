package dev.acq.language.words;

import dev.acq.core.Names;
import dev.acq.language.acq.Arithmetic;
import dev.acq.language.acq.Call;
import dev.acq.language.acq.Declarator;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Generator;
import dev.acq.language.acq.Indexed;
import dev.acq.language.acq.IntegerLiteral;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Range;
import dev.acq.language.acq.SetLiteral;
import dev.acq.language.acq.Whole;
import dev.acq.language.names.Resolver;
import dev.acq.language.parsing.Syntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;

/**
 * The parameters in scope, each known by a noun of its own, and the cells that they pick. After
 * "for each Nurse", {@code roster[n, ..]} is just "roster".
 */
final class Subjects {
  /** An index set as it is written, and what to call one of its members. */
  private record Axis(String source, String noun) {}

  /** Some cells in words, with the nouns of the axes along which there are several. */
  record Cells(String words, List<String> along) {}

  private final Resolver resolver;
  private final Map<String, String> nouns = new HashMap<>();

  Subjects(Resolver resolver) {
    this.resolver = resolver;
  }

  /**
   * Brings a parameter into scope, and gives its members: {@code Day from Mon to Thu}.
   *
   * @param scope where it is used
   */
  String enter(Generator generator, EObject scope) {
    String name = generator.getName().getText();
    Expression set = generator.getSource();
    Axis axis =
        axisOf(name, scope)
            .or(() -> Optional.of(set).filter(Name.class::isInstance).map(own -> axis(own, "")))
            .orElseThrow(Unworded::new);
    Unworded.unless(!nouns.containsKey(name) && !nouns.containsValue(axis.noun()));
    String members = axis.noun() + (Syntax.oneLine(set).equals(axis.source()) ? "" : " " + in(set));
    nouns.put(name, axis.noun());
    return members;
  }

  void leave(Generator generator) {
    nouns.remove(generator.getName().getText());
  }

  /** Such as {@code that Shift}; empty unless it is a parameter. */
  Optional<String> parameter(Expression node) {
    return nounOf(node).map(noun -> "that " + noun);
  }

  String noun(Generator generator) {
    return nounOf(generator.getName()).orElseThrow();
  }

  /** Whether a parameter alone is an index in an expression. */
  boolean isIndexIn(Generator generator, Expression node) {
    return axisOf(generator.getName().getText(), node).isPresent();
  }

  private Optional<String> nounOf(Expression node) {
    return node instanceof Name name
        ? Optional.ofNullable(nouns.get(name.getText()))
        : Optional.empty();
  }

  /** A set of constants, after a noun or after "is". */
  String in(Expression set) {
    if (set instanceof Range range) {
      return "from " + constant(range.getLow()) + " to " + constant(range.getHigh());
    } else if (set instanceof SetLiteral listed) {
      return listed.getItems().stream()
          .map(this::constant)
          .collect(Collectors.joining(", ", "among {", "}"));
    }
    return "in " + constant(set);
  }

  /** What is the same for every subject, as it is written. */
  String constant(Expression node) {
    Unworded.unless(isConstant(node));
    return node instanceof Name name ? name.getText() : Syntax.oneLine(node);
  }

  boolean isConstant(Expression node) {
    return Syntax.within(node, Name.class).stream()
        .noneMatch(name -> nouns.containsKey(name.getText()) || !axes(name).isEmpty());
  }

  /** Empty unless it is an array, or some of its cells. */
  Optional<Cells> cells(Expression node) {
    if (node instanceof Indexed indexed) {
      Name array = indexed.getArray();
      List<Axis> axes = axes(array);
      Unworded.unless(axes.size() == indexed.getIndices().size());
      List<String> along = new ArrayList<>();
      List<String> picks = new ArrayList<>();
      for (int at = 0; at < axes.size(); at++) {
        pick(indexed.getIndices().get(at), axes.get(at).noun(), along).ifPresent(picks::add);
      }
      return Optional.of(
          new Cells(
              array.getText() + (picks.isEmpty() ? "" : " " + String.join(" ", picks)), along));
    } else if (node instanceof Name array && nounOf(array).isEmpty() && !axes(array).isEmpty()) {
      List<String> along = axes(array).stream().map(Axis::noun).toList();
      Unworded.unless(along.stream().noneMatch(nouns::containsValue));
      return Optional.of(new Cells(array.getText(), along));
    }
    return Optional.empty();
  }

  /** Empty where the index goes without saying. */
  private Optional<String> pick(Expression index, String noun, List<String> along) {
    if (index instanceof Whole) {
      Unworded.unless(!nouns.containsValue(noun) && !along.contains(noun));
      along.add(noun);
      return Optional.empty();
    } else if (index instanceof Range range) {
      along.add(noun);
      return Optional.of(
          "from " + member(range.getLow(), noun) + " to " + member(range.getHigh(), noun));
    }
    Unworded.unless(
        !(index instanceof Name name)
            || nounOf(name).isPresent()
            || resolver.declaration(name.getText()).isEmpty());
    return nounOf(index).equals(Optional.of(noun))
        ? Optional.empty()
        : Optional.of("for " + member(index, noun));
  }

  private String member(Expression index, String noun) {
    Optional<String> own = Optional.of(noun);
    if (nounOf(index).equals(own)) {
      return "that " + noun;
    } else if (index instanceof Call step
        && step.getItems().size() == 1
        && nounOf(step.getItems().get(0)).equals(own)) {
      String way = step.getFunction().getText();
      Unworded.unless(way.matches("next|previous"));
      return "the " + way + " " + noun;
    } else if (index instanceof Arithmetic sum
        && sum.getOperands().size() == 2
        && nounOf(sum.getOperands().get(0)).equals(own)
        && sum.getOperands().get(1) instanceof IntegerLiteral step) {
      Unworded.unless(sum.getOperators().get(0).matches("[+-]"));
      boolean isLater = sum.getOperators().get(0).equals("+");
      return step.getDigits().equals("1")
          ? "the " + (isLater ? "next " : "previous ") + noun
          : "the " + noun + " " + step.getDigits() + (isLater ? " later" : " earlier");
    }
    Unworded.unless(!(index instanceof SetLiteral));
    return (index instanceof Name ? "" : noun + " ") + constant(index);
  }

  /** The first axis that has a parameter alone as its index. */
  private Optional<Axis> axisOf(String parameter, EObject scope) {
    return Syntax.within(scope, Indexed.class).stream()
        .flatMap(
            indexed -> {
              List<Axis> axes = axes(indexed.getArray());
              return IntStream.range(0, Math.min(axes.size(), indexed.getIndices().size()))
                  .filter(at -> isOrStarts(indexed.getIndices().get(at), parameter))
                  .mapToObj(axes::get);
            })
        .findFirst();
  }

  private static boolean isOrStarts(Expression index, String parameter) {
    return (index instanceof Range range ? range.getLow() : index) instanceof Name name
        && name.getText().equals(parameter);
  }

  private List<Axis> axes(Name array) {
    List<Expression> sets =
        resolver
            .declaration(array.getText())
            .map(found -> found.node().eContainer())
            .<List<Expression>>map(
                holder -> holder instanceof Declarator own ? own.getIndexSets() : List.of())
            .orElse(List.of());
    List<String> unnamed =
        sets.size() == 1 ? List.of("position") : List.of("row", "column", "layer");
    Unworded.unless(sets.size() <= unnamed.size());
    return IntStream.range(0, sets.size())
        .mapToObj(at -> axis(sets.get(at), unnamed.get(at)))
        .toList();
  }

  private static Axis axis(Expression set, String unnamed) {
    return set instanceof Name name
        ? new Axis(Names.quoted(name.getText()), name.getText())
        : new Axis(Syntax.oneLine(set), unnamed);
  }
}
