package dev.acq.tables.plans;

import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.tables.formats.Table;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.values.ValueReader;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** A cell of a table, or with a row of -1 a column's heading. */
public record TableCell(Readers readers, int row, int at) implements Cell {
  /** The readers of one table's columns, each made once. For one thread. */
  public static final class Readers {
    private record Key(int column, Domain domain) {}

    private final Table table;
    private final Map<Key, ValueReader> readers = new HashMap<>();

    public Readers(Table table) {
      this.table = table;
    }
  }

  public Table table() {
    return readers.table;
  }

  @Override
  public String text() {
    return row < 0 ? column() : table().text(row, at);
  }

  @Override
  public Location location() {
    return row < 0 ? table().headerLocation(at) : table().location(row, at);
  }

  @Override
  public String column() {
    return table().name(at);
  }

  @Override
  public int read(Vocabulary vocabulary, int variable) {
    ValueReader reader =
        readers.readers.computeIfAbsent(
            new Readers.Key(at, vocabulary.domain(variable)),
            key -> ValueReader.of(table(), at, vocabulary, variable));
    int value = row < 0 ? reader.read(text()) : reader.read(table().id(row, at));
    if (value == ValueReader.INVALID) {
      throw new InvalidInputException(
          row < 0
              ? Diagnostic.error(location(), "the heading " + reader.complaint(text()))
              : table().aboutCell(row, at, reader.complaint(text())));
    }
    return value;
  }

  /** What the option {@code blank} says that an empty cell stands for. */
  public OptionalInt blank(Vocabulary vocabulary, int variable) {
    Optional<String> blank =
        table().source().options().single(TableOption.BLANK).filter(unused -> text().isEmpty());
    if (blank.isEmpty()) {
      return OptionalInt.empty();
    }
    ValueReader reader = ValueReader.of(table(), at, vocabulary, variable);
    int value = reader.read(blank.get());
    if (value == ValueReader.INVALID) {
      throw new InvalidInputException(
          table()
              .aboutCell(
                  row, at, "the cell is empty, and the blank " + reader.complaint(blank.get())));
    }
    return OptionalInt.of(value);
  }

  @Override
  public Optional<String> dateOrder() {
    return table().source().options().single(TableOption.DATEORDER);
  }
}
