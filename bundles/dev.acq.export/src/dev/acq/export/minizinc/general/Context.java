package dev.acq.export.minizinc.general;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.source.InvalidInputException;
import dev.acq.export.minizinc.MiniZincNames;
import dev.acq.export.program.GeneralProgram;
import dev.acq.export.program.Identifiers;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.language.Spelling;
import dev.acq.language.acq.Expression;
import dev.acq.language.names.Definition;
import dev.acq.language.parsing.Syntax;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** The identifiers of a general model, and what its expressions so far need of it and its data. */
final class Context {
  private final GeneralProgram program;
  private final Symbols symbols;
  private final Identifiers identifiers = MiniZincNames.identifiers();
  private final Map<String, String> declared = new HashMap<>();
  private final Map<String, String> parameters = new HashMap<>();
  private final Map<Integer, String> symbolNames = new LinkedHashMap<>();
  private final Map<GroundInstance, SymbolLayout> layouts = new HashMap<>();
  private final Set<Library> used = EnumSet.noneOf(Library.class);
  private final Map<Expression, Boolean> gaps = new LinkedHashMap<>();
  private final Set<Expression> inOrder = new LinkedHashSet<>();
  private boolean ordersSymbols;
  private boolean stepsThroughSymbols;

  Context(GeneralProgram program) {
    this.program = program;
    symbols = program.smallest().vocabulary().symbols();
    List<String> names = declarations().stream().map(Definition::name).toList();
    List<String> claimed = identifiers.claim(names, "v");
    IntStream.range(0, names.size()).forEach(at -> declared.put(names.get(at), claimed.get(at)));
  }

  GeneralProgram program() {
    return program;
  }

  /** The constants, domains and variables, as they are written. */
  List<Definition> declarations() {
    return program.resolver().definitions().stream()
        .filter(
            each ->
                List.of(Definition.Kind.CONSTANT, Definition.Kind.DOMAIN, Definition.Kind.VARIABLE)
                    .contains(each.kind()))
        .toList();
  }

  String declared(String name) {
    return Objects.requireNonNull(declared.get(name));
  }

  String parameter(String name) {
    return parameters.computeIfAbsent(name, key -> identifiers.claim(List.of(key), "p").get(0));
  }

  String value(Sort sort, int value) {
    return sort == Sort.SYMBOL
        ? symbolNames.computeIfAbsent(
            value, id -> identifiers.claim(List.of(symbols.name(id)), "s").get(0))
        : symbols.text(sort, value);
  }

  /** The ids of the symbols that have been written. */
  Set<Integer> symbols() {
    return new LinkedHashSet<>(symbolNames.keySet());
  }

  /** The function's name, once the model is sure to have it. */
  String use(Library function) {
    used.add(function);
    return function.word();
  }

  Set<Library> used() {
    return used;
  }

  SymbolLayout layout(GroundInstance instance) {
    return layouts.computeIfAbsent(instance, SymbolLayout::new);
  }

  /** Whether an array's index set has gaps in an instance seen, and so is counted from 1. */
  boolean isCounted(Expression axis) {
    return gaps.computeIfAbsent(
        axis,
        key ->
            program.general().copies().instances().stream()
                .anyMatch(each -> layout(each).hasGaps(set(key, each))));
  }

  /** Notes that the order of these written sets matters. */
  void needOrder(List<Expression> sets) {
    inOrder.addAll(sets);
  }

  void needSymbolOrder(boolean withNeighbours) {
    ordersSymbols = true;
    stepsThroughSymbols |= withNeighbours;
  }

  /**
   * Refuses an instance in which the model would not mean what the rules do.
   *
   * @throws InvalidInputException with the reason
   */
  void check(GroundInstance instance) {
    SymbolLayout layout = layout(instance);
    gaps.forEach(
        (axis, isCounted) -> {
          if (!isCounted && layout.hasGaps(set(axis, instance))) {
            throw program.cannotHold(quoted(axis) + " has gaps here, but none in the examples");
          }
        });
    for (Expression listed : inOrder) {
      if (!layout.ascends(set(listed, instance))) {
        throw program.cannotHold(
            "the order of " + quoted(listed) + " matters, and a set in MiniZinc can only ascend");
      }
    }
    if (ordersSymbols && !(stepsThroughSymbols ? layout.keepsNeighbours() : layout.keepsOrders())) {
      throw program.cannotHold(
          "the order of symbols matters, and no one enum has that of every domain");
    }
  }

  private Domain set(Expression node, GroundInstance instance) {
    try {
      return instance.evaluate(interpreter -> interpreter.sets().constant(node, Bindings.NONE));
    } catch (InvalidInputException e) {
      throw program.cannotHold(
          "the order of " + quoted(node) + " matters, and depends on a parameter");
    }
  }

  static String quoted(Expression node) {
    return Spelling.code(Syntax.oneLine(node));
  }
}
