package dev.acq.analysis.starter;

import static dev.acq.analysis.starter.Room.count;
import static dev.acq.analysis.starter.Room.narrowest;
import static dev.acq.analysis.starter.Room.squares;
import static dev.acq.analysis.starter.Room.tuplesOfPairs;
import static dev.acq.analysis.starter.Room.values;

import dev.acq.analysis.starter.OneOfGroups.Flag;
import dev.acq.core.ArrayShape;
import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Names;
import dev.acq.core.Sort;
import dev.acq.core.Unit;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.tables.text.Truths;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Proposes library entries that suit the types of the variables, and that stay small enough to read
 * and to learn from at once.
 */
final class Libraries {
  /** The parts of a library, in the order in which they are written. */
  enum Part {
    COMPARISONS,
    BOUNDS,
    DISTANCES,
    GROUPS,
    VALUES,
    PAIRS,
    CONDITIONAL_BOUNDS,
    TRIPLES
  }

  /** The lines of a part. They replace any that the library has for it. */
  record Extension(Part part, List<String> lines) {}

  /** Integers with more values than this are taken as amounts, not as codes. */
  private static final int MOST_CODES = 10;

  private static final int MOST_GROUPS = 30;

  private final Vocabulary vocabulary;
  private final List<Assignment> positives;
  private final boolean hasNegatives;
  private final Room room;
  private final List<ArrayShape> all;
  private final Set<String> taken;

  /**
   * @param table the variables and examples, without a library
   */
  Libraries(Problem table) {
    this.vocabulary = table.vocabulary();
    this.positives =
        table.examples().stream()
            .filter(row -> row.label() == Label.POSITIVE)
            .map(Example::values)
            .toList();
    this.hasNegatives = table.count(Label.NEGATIVE) > 0;
    this.room = Room.of(hasNegatives, vocabulary.shapes().size());
    this.all = vocabulary.shapes();
    this.taken =
        all.stream()
            .map(shape -> shape.name().toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
  }

  /** The simple library. Parts that do not apply have no lines. */
  Map<Part, List<String>> simple() {
    List<ArrayShape> categories = select(this::isCategory);
    List<ArrayShape> combined =
        hasNegatives || categories.isEmpty() ? categories : select(this::isCode);
    Map<Part, List<String>> library = new EnumMap<>(Part.class);
    library.put(Part.COMPARISONS, comparisons());
    library.put(Part.BOUNDS, bounds());
    library.put(Part.GROUPS, groups());
    library.put(Part.VALUES, combinations(combined, 1));
    library.put(Part.PAIRS, combinations(combined, 2));
    return library;
  }

  /** What to try if that leaves negative rows unexplained, the more usual first. */
  List<Extension> extensions() {
    List<ArrayShape> codes = select(this::isCode);
    return Stream.of(
            new Extension(Part.DISTANCES, distances()),
            new Extension(Part.CONDITIONAL_BOUNDS, conditionalBounds()),
            new Extension(Part.VALUES, combinations(codes, 1)),
            new Extension(Part.PAIRS, combinations(codes, 2)),
            new Extension(Part.TRIPLES, combinations(codes, 3)))
        .filter(extension -> !extension.lines().isEmpty())
        .toList();
  }

  private List<String> comparisons() {
    Map<String, List<ArrayShape>> kinds = new LinkedHashMap<>();
    for (ArrayShape shape :
        select(each -> isAmount(each) && each.domain().sort() == Sort.INTEGER)) {
      kinds.computeIfAbsent(plural(shape.domain().unit()), unused -> new ArrayList<>()).add(shape);
    }
    List<String> lines = new ArrayList<>();
    kinds.forEach(
        (kind, shapes) -> {
          long count = count(shapes);
          if (count > 1
              && room.fits(shapes, 3 * count * count / 5, 0)
              && 6 * tuplesOfPairs(shapes) <= room.tuples()) {
            lines.add("// How two " + kind + " compare");
            lines.add(
                "relations ==, !=, <, <=, >, >="
                    + (shapes.equals(all) ? "" : " over " + Source.wrapped(names(shapes))));
          }
        });
    return lines;
  }

  /** The numbers, dates and times that have too many values to get bounds. */
  List<String> unbounded() {
    List<ArrayShape> bounded = bounded();
    return select(shape -> needsBounds(shape) && !bounded.contains(shape)).stream()
        .map(ArrayShape::name)
        .toList();
  }

  private List<ArrayShape> bounded() {
    return narrowest(
        select(this::needsBounds), some -> room.fits(some, 2 * values(some), 2 * squares(some)));
  }

  private boolean needsBounds(ArrayShape shape) {
    return isAmount(shape) && shape.isScalar() && shape.domain().size() > 1;
  }

  private List<String> bounds() {
    List<ArrayShape> amounts = bounded();
    if (amounts.isEmpty()) {
      return List.of();
    }
    boolean single = amounts.size() == 1;
    String variable = single ? names(amounts).get(0) : fresh("x");
    String generator =
        " for "
            + (single ? fresh("a") + " in values(" + variable + ")" : generator("x", "a", amounts));
    return List.of(
        "// Least and greatest values",
        "candidate " + variable + " >= " + fresh("a") + generator,
        "candidate " + variable + " <= " + fresh("a") + generator);
  }

  private List<String> conditionalBounds() {
    List<ArrayShape> conditions = select(this::isCategory);
    long factor = 2 * values(conditions);
    long widest = conditions.stream().mapToLong(shape -> shape.domain().size()).max().orElse(0);
    List<ArrayShape> amounts =
        narrowest(
            select(shape -> isAmount(shape) && shape.isScalar()),
            some -> room.fits(some, factor * values(some), factor * widest * squares(some)));
    if (conditions.isEmpty() || amounts.isEmpty()) {
      return List.of();
    }
    String start = "candidate " + fresh("x") + " == " + fresh("a") + " -> " + fresh("y");
    String end =
        fresh("b")
            + " for\n    "
            + generator("x", "a", conditions)
            + ",\n    "
            + generator("y", "b", amounts);
    return List.of(
        "// Least and greatest values that go with another value",
        start + " >= " + end,
        start + " <= " + end);
  }

  private List<String> distances() {
    List<String> lines = new ArrayList<>();
    List<ArrayShape> integers = select(shape -> isAmount(shape) && isInteger(shape));
    long span =
        integers.stream()
            .mapToLong(shape -> (long) shape.domain().max() - shape.domain().min())
            .max()
            .orElse(0);
    String difference = fresh("x") + " - " + fresh("y");
    if (span > 1 && 10.0 * count(integers) * count(integers) * span <= room.candidates()) {
      lines.addAll(
          distance(
              "Distances that never occur",
              "abs(" + difference + ") != ",
              integers,
              1,
              (int) span));
    }
    lines.addAll(
        distance("Days between two dates", difference + " <= ", ofKind(Unit.Kind.DATE), -60, 60));
    lines.addAll(
        distance(
            "Quarters of an hour between two times",
            difference + " <= 15 * ",
            ofKind(Unit.Kind.TIME),
            -48,
            48));
    return lines;
  }

  private List<String> distance(
      String comment, String start, List<ArrayShape> shapes, int least, int most) {
    long count = count(shapes);
    long steps = most - least + 1L;
    if (count < 2 || !room.fits(shapes, count * count * steps, tuplesOfPairs(shapes) * steps)) {
      return List.of();
    }
    String list = " in " + list(shapes) + ", ";
    return List.of(
        "// " + comment,
        "candidate "
            + start
            + fresh("d")
            + " for "
            + fresh("x")
            + list
            + fresh("y")
            + list
            + fresh("d")
            + " in "
            + least
            + ".."
            + most);
  }

  private List<String> groups() {
    // A count needs one spelling of yes.
    Map<String, List<Flag>> spellings = new LinkedHashMap<>();
    for (ArrayShape shape : select(ArrayShape::isScalar)) {
      yes(shape.domain())
          .ifPresent(
              yes ->
                  spellings
                      .computeIfAbsent(literal(shape.domain(), yes), unused -> new ArrayList<>())
                      .add(new Flag(shape.first(), yes)));
    }
    List<String> lines = new ArrayList<>();
    spellings.forEach(
        (yes, flags) -> {
          for (List<Flag> group : OneOfGroups.of(flags, positives)) {
            String names =
                Source.wrapped(
                    group.stream().map(flag -> vocabulary.source(flag.variable())).toList());
            lines.add(
                "candidate count("
                    + (yes.equals("true") ? names : "[" + names + "] == " + yes)
                    + ") == 1");
          }
        });
    return lines.isEmpty()
        ? lines
        : Stream.concat(Stream.of("// Exactly one of a group"), lines.stream().limit(MOST_GROUPS))
            .toList();
  }

  /** Forbids values of so many variables together. */
  private List<String> combinations(List<ArrayShape> codes, int arity) {
    List<ArrayShape> chosen =
        narrowest(
            codes,
            some -> room.fits(some, (long) Math.pow((double) values(some), arity), squares(some)));
    if (count(chosen) < arity || (arity > 2 && chosen.size() < codes.size())) {
      return List.of();
    }
    StringJoiner body = new StringJoiner(" or ");
    StringJoiner generators = new StringJoiner(",\n    ");
    for (int i = 0; i < arity; i++) {
      String variable = "xyz".substring(i, i + 1);
      String value = "abc".substring(i, i + 1);
      body.add(fresh(variable) + " != " + fresh(value));
      generators.add(generator(variable, value, chosen));
    }
    String comment =
        List.of(
                "// Values that never occur",
                "// Pairs of values that never occur together",
                "// Three values that never occur together")
            .get(arity - 1);
    return List.of(
        comment, "candidate " + body + (arity == 1 ? " for " : " for\n    ") + generators);
  }

  private String generator(String variable, String value, List<ArrayShape> shapes) {
    return fresh(variable)
        + " in "
        + list(shapes)
        + ", "
        + fresh(value)
        + " in values("
        + fresh(variable)
        + ")";
  }

  private String list(List<ArrayShape> shapes) {
    if (shapes.size() == all.size()) {
      return "variables";
    }
    String names = Source.wrapped(names(shapes));
    return shapes.size() == 1 && !shapes.get(0).isScalar() ? names : "[" + names + "]";
  }

  private String fresh(String name) {
    boolean hidesColumn =
        "xyz".contains(name) && Stream.of("x", "y", "z").anyMatch(taken::contains);
    String fresh = hidesColumn ? String.valueOf("uvw".charAt("xyz".indexOf(name))) : name;
    while (taken.contains(fresh)) {
      fresh += "_";
    }
    return fresh;
  }

  private String literal(Domain domain, int value) {
    return vocabulary.source(domain, value);
  }

  /** The value for yes, in a domain of a yes and a no. */
  private Optional<Integer> yes(Domain domain) {
    if (domain.size() != 2) {
      return Optional.empty();
    }
    Optional<Boolean> first = Truths.read(vocabulary.symbols().text(domain, domain.value(0)));
    Optional<Boolean> second = Truths.read(vocabulary.symbols().text(domain, domain.value(1)));
    return first.isPresent() && second.isPresent() && !first.equals(second)
        ? Optional.of(domain.value(first.get() ? 0 : 1))
        : Optional.empty();
  }

  /** Numbers too large for an int are symbols that the table orders. */
  private boolean isAmount(ArrayShape shape) {
    Domain domain = shape.domain();
    return switch (domain.sort()) {
      case INTEGER ->
          !(shape.isScalar() && isInteger(shape) && domain.min() >= 0 && domain.max() <= 1);
      case SYMBOL -> domain.isOrdered() && vocabulary.isObserved(shape.first());
      case TRUTH -> false;
    };
  }

  private boolean isCategory(ArrayShape shape) {
    return !isAmount(shape);
  }

  private boolean isCode(ArrayShape shape) {
    return isCategory(shape) || (isInteger(shape) && shape.domain().size() <= MOST_CODES);
  }

  private static boolean isInteger(ArrayShape shape) {
    return shape.domain().sort() == Sort.INTEGER && shape.domain().unit().isPlain();
  }

  private List<ArrayShape> ofKind(Unit.Kind kind) {
    return select(shape -> shape.domain().unit().kind() == kind);
  }

  private List<ArrayShape> select(Predicate<ArrayShape> test) {
    return all.stream().filter(test).toList();
  }

  private static String plural(Unit unit) {
    return switch (unit.kind()) {
      case PERCENT -> "percentages";
      case DATE, DATE_TIME -> "dates";
      case TIME -> "times";
      default -> "numbers";
    };
  }

  private static List<String> names(List<ArrayShape> shapes) {
    return shapes.stream().map(shape -> Names.quoted(shape.name())).toList();
  }
}
