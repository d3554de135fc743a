package dev.acq.export.minizinc.general;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.term.ConstantArray;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Environment;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.language.acq.ConstStatement;
import dev.acq.language.names.Definition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The order of an instance's symbols in the one enum. It keeps the order of each set where it can,
 * the largest first, since MiniZinc's sets ascend and its arrays have no gaps.
 */
final class SymbolLayout {
  private final List<Domain> sets;
  private final Map<Integer, Integer> ranks = new LinkedHashMap<>();

  SymbolLayout(GroundInstance instance) {
    Environment environment = instance.environment();
    List<Domain> all = new ArrayList<>();
    for (ArrayShape shape : instance.vocabulary().shapes()) {
      all.addAll(shape.axes());
      all.add(shape.domain());
    }
    for (Definition definition : environment.resolver().definitions()) {
      environment.set(definition.name()).ifPresent(all::add);
      Optional<ConstantArray> constant = environment.constant(definition.name());
      constant.ifPresent(array -> all.addAll(array.axes()));
      if (definition.statement() instanceof ConstStatement input
          && input.getDomain() != null
          && constant.filter(array -> array.sort() == Sort.SYMBOL).isPresent()) {
        all.add(
            instance.evaluate(
                interpreter -> interpreter.sets().constant(input.getDomain(), Bindings.NONE)));
      }
    }
    sets =
        all.stream()
            .filter(set -> set.sort() == Sort.SYMBOL)
            .sorted(Comparator.comparingInt(set -> -set.size()))
            .toList();
    sets.forEach(set -> set.values().forEach(symbol -> ranks.putIfAbsent(symbol, ranks.size())));
  }

  /** The ids of the symbols of all sets, in order. */
  Set<Integer> symbols() {
    return ranks.keySet();
  }

  int rank(Sort sort, int value) {
    return sort == Sort.SYMBOL ? ranks.getOrDefault(value, ranks.size()) : value;
  }

  boolean hasGaps(Domain set) {
    IntSummaryStatistics all =
        set.values().map(value -> rank(set.sort(), value)).summaryStatistics();
    return all.getMax() - all.getMin() + 1 != set.size();
  }

  boolean ascends(Domain set) {
    return IntStream.range(1, set.size())
        .allMatch(at -> rank(set.sort(), set.value(at - 1)) < rank(set.sort(), set.value(at)));
  }

  /** Whether {@code <} on the enum is that of every set. */
  boolean keepsOrders() {
    return sets.stream().allMatch(this::ascends);
  }

  /** Whether the next of the enum is also the next of the widest set that has the symbol. */
  boolean keepsNeighbours() {
    return keepsOrders()
        && sets.stream()
            .allMatch(
                set ->
                    sets.stream()
                        .anyMatch(
                            wider -> !hasGaps(wider) && set.values().allMatch(wider::contains)));
  }
}
