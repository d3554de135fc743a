package dev.acq.grounder.expression;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Term;
import dev.acq.tables.text.Amount;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Compares the numbers of tables that no int holds, and that are therefore ordered symbols. */
final class LargeNumbers {
  private final Environment environment;
  private final Set<Domain> domains = new HashSet<>();

  /** A comparison with a value of the variable's own domain. */
  record Bound(Comparison comparison, Scalar limit) {}

  LargeNumbers(Environment environment) {
    this.environment = environment;
  }

  void add(Domain domain) {
    domains.add(domain);
  }

  boolean has(Scalar value) {
    return value.domain() != null && domains.contains(value.domain());
  }

  /** The values of two such variables, ascending. */
  Domain order(Domain left, Domain right) {
    return Domain.of(
        Sort.SYMBOL,
        IntStream.concat(left.values(), right.values())
            .boxed()
            .sorted(Comparator.comparing(this::number))
            .mapToInt(Integer::intValue)
            .toArray());
  }

  /** What comparing a variable with a constant number comes to; empty for any other operands. */
  Optional<Bound> bound(Scalar variable, Comparison comparison, Scalar other) {
    if (!has(variable) || !(other.term() instanceof Term.Constant constant)) {
      return Optional.empty();
    }
    Domain domain = variable.symbols();
    if (other.sort() == Sort.SYMBOL && domain.contains(constant.value())) {
      return Optional.of(new Bound(comparison, other));
    }
    return Amount.written(
            other.sort() == Sort.INTEGER
                ? constant.unit().text(constant.value())
                : symbols().text(other.sort(), constant.value()))
        .filter(amount -> amount.kind().isNumber())
        .map(amount -> bound(domain, comparison, amount.value()));
  }

  private Bound bound(Domain domain, Comparison comparison, BigDecimal limit) {
    int below =
        (int) domain.values().takeWhile(each -> number(each).compareTo(limit) <= 0).count() - 1;
    Scalar nearest = Scalar.constant(Sort.SYMBOL, domain.value(Math.max(0, below)));
    if (below >= 0 && number(domain.value(below)).compareTo(limit) == 0) {
      return new Bound(comparison, nearest);
    } else if (below >= 0 && comparison.needsOrder()) {
      return new Bound(comparison.test(0, 1) ? Comparison.AT_MOST : Comparison.GREATER, nearest);
    }
    // It holds for all values or for none, as for one above the limit.
    return new Bound(
        comparison.test(1, 0) ? Comparison.AT_LEAST : Comparison.LESS,
        Scalar.constant(Sort.SYMBOL, domain.value(0)));
  }

  private BigDecimal number(int symbol) {
    return new BigDecimal(symbols().name(symbol));
  }

  private Symbols symbols() {
    return environment.vocabulary().symbols();
  }
}
