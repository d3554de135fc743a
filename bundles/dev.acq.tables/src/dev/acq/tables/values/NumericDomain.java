package dev.acq.tables.values;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Unit;
import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.formats.Table;
import dev.acq.tables.text.Amount;
import dev.acq.tables.text.Spellings;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.ToIntFunction;

/**
 * Gathers the domain of a column of numbers, dates or times: its own values, and those that the
 * model or a command has for it elsewhere. A list of them costs the same whatever their range.
 */
final class NumericDomain {
  /** So many new values of cases may each bring candidates, as the values of examples do. */
  private static final int MOST_NEW_LANDMARKS = 200;

  private final TypedColumn column;
  private final NavigableSet<BigDecimal> learned;
  private final NavigableSet<BigDecimal> asked = new TreeSet<>();
  private Optional<Unit> unit;

  NumericDomain(TypedColumn column) {
    this.column = column;
    this.learned = new TreeSet<>(column.amounts().keySet());
    this.unit = Unit.holding(column.kind(), learned);
  }

  void addLiteral(String text) {
    Amount.written(text)
        .flatMap(amount -> amount.as(column.kind()))
        .ifPresent(amount -> add(amount, learned));
  }

  /** Takes the values in a table's column of this name, if it has one. */
  void addColumn(Table table, String name, boolean ofCases) {
    Spellings<Integer> headers = new Spellings<>();
    for (int each = 0; each < table.width(); each++) {
      headers.add(table.name(each), each);
    }
    Optional<Integer> found = headers.find(name);
    if (found.isEmpty()) {
      return;
    }
    AmountReader reader = new AmountReader(table, found.get(), column.notation());
    ValueReader.Marks marks = new ValueReader.Marks(table, column.notation());
    try {
      for (int row : table.firstRowsOfTexts(found.get())) {
        String text = table.text(row, found.get());
        if (!marks.contains(text)) {
          reader
              .read(text, column.kind())
              .ifPresent(amount -> add(amount, ofCases ? asked : learned));
        }
      }
    } catch (InvalidInputException e) {
      // Whoever reads that table meets the same fault, and reports it.
    }
  }

  /** Leaves out a value that no int could hold beside the others; reading it says so. */
  private void add(BigDecimal amount, NavigableSet<BigDecimal> to) {
    if (unit.isPresent() && unit.get().value(amount).isEmpty()) {
      List<BigDecimal> extremes =
          new ArrayList<>(List.of(amount, unit.get().amount(1), learned.first(), learned.last()));
      extremes.addAll(asked.isEmpty() ? List.of() : List.of(asked.first(), asked.last()));
      Optional<Unit> finer = Unit.holding(column.kind(), extremes);
      if (finer.isEmpty()) {
        return;
      }
      unit = finer;
    }
    to.add(amount);
  }

  /** Numbers that no int holds become symbols in their order. */
  Domain domain(Symbols symbols) {
    asked.removeAll(learned);
    NavigableSet<BigDecimal> all = new TreeSet<>(learned);
    all.addAll(asked);
    ToIntFunction<BigDecimal> value =
        amount ->
            unit.isPresent()
                ? unit.get().value(amount).orElseThrow()
                : symbols.intern(amount.toPlainString());
    Domain domain =
        Domain.of(
                unit.isPresent() ? Sort.INTEGER : Sort.SYMBOL,
                all.stream().mapToInt(value).toArray())
            .in(unit.orElse(Unit.INTEGER));
    return asked.size() <= MOST_NEW_LANDMARKS
        ? domain
        : domain.withLandmarks(landmarks(all).stream().mapToInt(value).toArray());
  }

  /** The learned values and their neighbours: bounds at those leave every gap as open as it is. */
  private Collection<BigDecimal> landmarks(NavigableSet<BigDecimal> all) {
    NavigableSet<BigDecimal> some = new TreeSet<>(learned);
    for (BigDecimal amount : learned) {
      some.add(Objects.requireNonNullElse(all.lower(amount), amount));
      some.add(Objects.requireNonNullElse(all.higher(amount), amount));
    }
    return some;
  }
}
