package dev.acq.tables.plans;

import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.tables.text.Amount;
import dev.acq.tables.text.Texts;
import dev.acq.tables.text.Truths;
import dev.acq.tables.values.ValueReader;
import java.util.OptionalInt;

/** A value that stands in no table's cell: a key in JSON, or a literal in a model. */
public record Word(String text, Location location) implements Cell {
  @Override
  public String column() {
    return "";
  }

  @Override
  public int read(Vocabulary vocabulary, int variable) {
    Domain domain = vocabulary.domain(variable);
    OptionalInt value =
        switch (domain.sort()) {
          case TRUTH ->
              Truths.read(text)
                  .map(truth -> OptionalInt.of(truth ? 1 : 0))
                  .orElse(OptionalInt.empty());
          case SYMBOL -> vocabulary.symbols().find(text);
          case INTEGER ->
              Amount.written(text)
                  .flatMap(amount -> amount.as(domain.unit().kind()))
                  .map(domain.unit()::value)
                  .orElse(OptionalInt.empty());
        };
    if (value.isEmpty() || !domain.contains(value.getAsInt())) {
      throw new InvalidInputException(
          location,
          Texts.shown(text)
              + " is not a value here; allowed: "
              + ValueReader.allowed(domain, vocabulary.symbols()));
    }
    return value.getAsInt();
  }
}
