package dev.acq.analysis.solve;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Names;
import dev.acq.core.Numerals;
import dev.acq.core.Sort;
import dev.acq.core.Unit;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.core.term.Units;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.instances.Draft;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.language.parsing.SourceFile;
import dev.acq.patterns.instances.Block;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Schema;
import dev.acq.tables.text.Texts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A number to make least.
 *
 * @param name as messages call it
 * @param meaning what a word was taken to mean; empty for an expression
 */
record Goal(String name, String meaning, Term term, Unit unit) {
  private static final Path SOURCE = Path.of("GOAL");
  private static final int MOST_VALUES = 100;

  /** A name that the model declares goes before the words. */
  static Goal of(
      String text, Draft draft, Schema schema, List<Term> rules, List<Reserved> reserved) {
    GroundInstance instance = draft.instance();
    return switch (instance.vocabulary().declares(text) ? "" : text) {
      case "finish" -> finish(instance, schema, rules);
      case "used" -> used(instance);
      case "imbalance" -> imbalance(instance, schema, reserved);
      default -> of(text, "", number(text, instance), instance);
    };
  }

  private static Goal of(String name, String meaning, Term term, GroundInstance instance) {
    return new Goal(name, meaning, term, Units.of(term, instance.vocabulary()));
  }

  String text(long value) {
    return unit.text(Math.toIntExact(value));
  }

  private static Term number(String source, GroundInstance instance) {
    String advice = "; a goal is finish, used, imbalance or an integer expression";
    try {
      Term term =
          instance.evaluate(
              interpreter ->
                  interpreter
                      .scalar(SourceFile.parseExpression(SOURCE, source), Bindings.NONE)
                      .term());
      if (term.sort() != Sort.INTEGER) {
        throw new BadRequestException(Texts.shown(source) + " is no number" + advice);
      }
      return term;
    } catch (InvalidInputException e) {
      throw new BadRequestException("in the goal, " + e.diagnostics().get(0).message() + advice);
    }
  }

  /** The length that goes with a start is the column that the rules add to it most often. */
  private static Goal finish(GroundInstance instance, Schema schema, List<Term> rules) {
    Set<Term> sums = new HashSet<>();
    rules.forEach(rule -> collectEnds(rule, sums));
    List<Declaration> starts =
        schema.decided().stream()
            .filter(each -> instance.instance().block(each).domain().sort() == Sort.INTEGER)
            .toList();
    Goal best = null;
    long most = 0;
    for (Declaration start : starts) {
      for (Declaration length : schema.declarations()) {
        List<Term> ends = ends(start, length, instance);
        long used = ends.stream().filter(sums::contains).count();
        if (used > most && 2 * used >= ends.size()) {
          most = used;
          best =
              of(
                  "finish",
                  "the latest " + start.name() + " + " + length.name(),
                  new Term.Apply(Operator.MAX, ends),
                  instance);
        }
      }
    }
    if (best != null) {
      return best;
    }
    List<Term> ends = new ArrayList<>();
    for (Declaration start : starts) {
      Block block = instance.instance().block(start);
      IntStream.range(0, block.size())
          .forEach(at -> ends.add(Terms.variable(instance.vocabulary(), block.first() + at)));
    }
    if (ends.isEmpty()
        || (starts.size() > 1 && starts.stream().anyMatch(each -> each.rank() > 0))) {
      throw new BadRequestException(
          "finish needs one decided column of numbers or times; else write the goal out, as in"
              + " 'max(start[t] + length[t] for t in Task)'");
    }
    // Lengths that are written as numbers stand only in the rules.
    boolean hasLengths =
        ends.addAll(
            sums.stream()
                .filter(
                    each ->
                        each.operands().get(0) instanceof Term.Var
                            && each.operands().get(1) instanceof Term.Constant)
                .toList());
    String names = Numerals.some(starts, 3, Declaration::name);
    return of(
        "finish",
        "the latest " + (hasLengths ? "end of " : "") + names,
        new Term.Apply(Operator.MAX, ends),
        instance);
  }

  /** The sums that a rule keeps at or before a variable. */
  private static void collectEnds(Term term, Set<Term> ends) {
    if (term instanceof Term.Compare compare && compare.comparison().needsOrder()) {
      boolean ascends =
          compare.comparison() == Comparison.AT_MOST || compare.comparison() == Comparison.LESS;
      Term earlier = ascends ? compare.left() : compare.right();
      Term later = ascends ? compare.right() : compare.left();
      // In `cumulative`, a start is compared with the ends after it.
      Stream.of(earlier, compare.comparison() == Comparison.LESS ? later : earlier)
          .filter(each -> Terms.is(each, Operator.ADD))
          .forEach(ends::add);
    }
    term.operands().forEach(each -> collectEnds(each, ends));
  }

  private static List<Term> ends(Declaration start, Declaration length, GroundInstance instance) {
    if (start.rank() == 0
        || start.equals(length)
        || (length.rank() > 0 && !start.axes().equals(length.axes()))) {
      return List.of();
    }
    Block block = instance.instance().block(start);
    List<String> sums = new ArrayList<>();
    for (int at = 0; at < block.size(); at++) {
      String cell = instance.vocabulary().source(block.first() + at);
      sums.add(
          cell
              + " + "
              + length.source()
              + (length.rank() == 0 ? "" : cell.substring(start.source().length())));
    }
    try {
      return number("max([" + String.join(", ", sums) + "])", instance).operands();
    } catch (BadRequestException noLength) {
      return List.of();
    }
  }

  private static Goal used(GroundInstance instance) {
    Map<Domain, List<String>> alike = new LinkedHashMap<>();
    List<ArrayShape> shapes = instance.vocabulary().shapes();
    // Beside arrays, a single variable is a total or a setting.
    boolean hasArrays = shapes.stream().anyMatch(each -> !each.isScalar());
    List<ArrayShape> counted =
        shapes.stream().filter(each -> each.isScalar() != hasArrays).toList();
    counted.forEach(
        each ->
            alike
                .computeIfAbsent(each.domain(), key -> new ArrayList<>())
                .add(Names.quoted(each.name())));
    String source =
        alike.values().stream()
            .map(names -> "distinct([" + String.join(", ", names) + "])")
            .collect(Collectors.joining(" + "));
    return of(
        "used",
        "the number of values of " + Numerals.some(counted, 3, ArrayShape::name),
        number(source, instance),
        instance);
  }

  private static Goal imbalance(GroundInstance instance, Schema schema, List<Reserved> reserved) {
    Declaration array =
        schema.decided().stream()
            .filter(each -> each.rank() > 0)
            .max(Comparator.comparingInt(Declaration::rank))
            .orElseThrow(() -> new BadRequestException("imbalance needs an array of variables"));
    Block block = instance.instance().block(array);
    Domain domain = block.domain();
    List<Term> cells =
        IntStream.range(0, block.size())
            .mapToObj(at -> Terms.variable(instance.vocabulary(), block.first() + at))
            .toList();
    boolean adds = domain.sort() == Sort.INTEGER && array.rank() > 1;
    if (!adds && domain.size() > MOST_VALUES) {
      throw new BadRequestException(
          "imbalance compares how often each value occurs, and "
              + array.name()
              + " has more than "
              + MOST_VALUES);
    }
    int[] values =
        adds
            ? new int[0]
            : domain
                .values()
                .filter(value -> reserved.stream().noneMatch(each -> each.is(domain, value)))
                .toArray();
    if (array.rank() == 1) {
      Term spread =
          spread(IntStream.of(values).mapToObj(value -> count(cells, domain, value)).toList());
      return of(
          "imbalance",
          "the rows of the most frequent " + array.name() + " less those of the least",
          spread,
          instance);
    }
    List<Declaration> kinds =
        schema.known().stream()
            .filter(each -> each.isColumnOf(array.axes().get(0)))
            .filter(
                each ->
                    instance.instance().block(each).domain().size() < block.axes().get(0).size())
            .toList();
    Map<List<Integer>, List<List<Term>>> groups = new LinkedHashMap<>();
    for (int row = 0, width = block.stride(0); row * width < block.size(); row++) {
      int at = row;
      groups
          .computeIfAbsent(
              kinds.stream().map(each -> instance.instance().block(each).cells()[at]).toList(),
              key -> new ArrayList<>())
          .add(cells.subList(row * width, (row + 1) * width));
    }
    List<Term> spreads = new ArrayList<>();
    for (List<List<Term>> rows : groups.values()) {
      if (adds) {
        spreads.add(
            spread(rows.stream().<Term>map(row -> new Term.Apply(Operator.SUM, row)).toList()));
      }
      IntStream.of(values)
          .forEach(
              value ->
                  spreads.add(
                      spread(rows.stream().map(row -> count(row, domain, value)).toList())));
    }
    String meaning =
        "the spread of "
            + (adds ? "the totals" : "each value's count")
            + " between rows"
            + (kinds.isEmpty() ? "" : " of one " + Numerals.some(kinds, 3, Declaration::name))
            + ", added up";
    return of("imbalance", meaning, new Term.Apply(Operator.SUM, spreads), instance);
  }

  private static Term count(List<Term> cells, Domain domain, int value) {
    return new Term.Apply(
        Operator.COUNT,
        cells.stream()
            .map(cell -> Terms.compare(cell, Comparison.EQUAL, Terms.value(domain, value)))
            .toList());
  }

  private static Term spread(List<Term> amounts) {
    return amounts.isEmpty()
        ? Terms.integer(0)
        : Terms.apply(
            Operator.SUBTRACT,
            new Term.Apply(Operator.MAX, amounts),
            new Term.Apply(Operator.MIN, amounts));
  }
}
