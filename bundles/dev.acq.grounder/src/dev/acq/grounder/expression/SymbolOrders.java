package dev.acq.grounder.expression;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.language.Codes;
import dev.acq.language.Spelling;
import dev.acq.language.acq.Expression;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** The orders that the written domains, and the bands of tables, give to symbols. */
final class SymbolOrders {
  private final Environment environment;
  private final Set<Domain> orders = new LinkedHashSet<>();
  private final Map<List<Domain>, Domain> covers = new ConcurrentHashMap<>();

  SymbolOrders(Environment environment) {
    this.environment = environment;
  }

  void add(Domain order) {
    orders.add(order);
    covers.clear();
  }

  /** Whether it is a constant symbol that some order has. */
  boolean has(Scalar value) {
    return value.sort() == Sort.SYMBOL
        && value.isConstant()
        && orders.stream().anyMatch(order -> order.contains((int) value.bounds().min()));
  }

  /** An order that has all these symbols, and that no other contradicts on them. */
  Domain covering(Domain left, Domain right, Expression node) {
    return covers.computeIfAbsent(
        List.of(left, right),
        key -> cover(IntStream.concat(left.values(), right.values()).distinct().toArray(), node));
  }

  private Domain cover(int[] symbols, Expression node) {
    Domain main =
        orders.stream()
            .filter(order -> IntStream.of(symbols).allMatch(order::contains))
            .findFirst()
            .orElseThrow(
                () ->
                    fault(
                        node,
                        "no written domain has all of " + show(Domain.of(Sort.SYMBOL, symbols))));
    int[] sorted = IntStream.of(symbols).map(main::indexOf).sorted().map(main::value).toArray();
    for (Domain order : orders) {
      int[] shared = IntStream.of(sorted).filter(order::contains).toArray();
      for (int i = 1; i < shared.length; i++) {
        if (order.indexOf(shared[i - 1]) > order.indexOf(shared[i])) {
          throw disagreement(node, main, order);
        }
      }
    }
    return main;
  }

  /** The symbols from one to another. A domain that leaves some of them out contradicts nothing. */
  Domain between(int low, int high, Expression node) {
    Domain main = covering(Domain.of(Sort.SYMBOL, low), Domain.of(Sort.SYMBOL, high), node);
    List<Domain> holders =
        orders.stream().filter(order -> order.contains(low) && order.contains(high)).toList();
    for (Domain order : holders) {
      main = stretch(order, low, high).size() > stretch(main, low, high).size() ? order : main;
    }
    Domain longest = stretch(main, low, high);
    for (Domain order : holders) {
      if (!stretch(order, low, high).values().allMatch(longest::contains)) {
        throw disagreement(node, main, order);
      }
    }
    covering(longest, longest, node);
    return longest;
  }

  private static Domain stretch(Domain order, int low, int high) {
    return Domain.of(
        Sort.SYMBOL,
        IntStream.rangeClosed(order.indexOf(low), order.indexOf(high)).map(order::value).toArray());
  }

  /** The symbol just after this one, or else just before it. */
  int neighbour(int symbol, boolean after, Expression node) {
    covering(Domain.of(Sort.SYMBOL, symbol), Domain.of(Sort.SYMBOL, symbol), node);
    IntStream.Builder beside = IntStream.builder().add(symbol);
    for (Domain order : orders) {
      int position = order.indexOf(symbol) + (after ? 1 : -1);
      if (order.contains(symbol) && position >= 0 && position < order.size()) {
        beside.add(order.value(position));
      }
    }
    Domain near = Domain.of(Sort.SYMBOL, beside.build().toArray());
    if (near.size() == 1) {
      String name = Spelling.code(environment.vocabulary().symbols().name(symbol));
      throw Fault.at(node, Codes.INDEX, "no symbol comes " + (after ? "after " : "before ") + name);
    }
    Domain main = covering(near, near, node);
    IntStream positions = near.values().skip(1).map(main::indexOf);
    return main.value((after ? positions.min() : positions.max()).orElseThrow());
  }

  private Fault disagreement(Expression node, Domain one, Domain other) {
    return fault(node, "the domains " + show(one) + " and " + show(other) + " disagree on it");
  }

  private static Fault fault(Expression node, String reason) {
    return Fault.at(
        node, Codes.ORDER, Fault.quote(node) + " needs an order of its symbols, but " + reason);
  }

  private String show(Domain set) {
    return Spelling.code(environment.vocabulary().source(set));
  }
}
